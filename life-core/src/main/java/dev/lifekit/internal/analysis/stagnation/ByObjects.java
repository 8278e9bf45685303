package dev.lifekit.internal.analysis.stagnation;

import dev.lifekit.internal.analysis.stagnation.SmallPattern.Placed;
import dev.lifekit.internal.analysis.stagnation.Solos.Solo;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The explanation that the cells are still lifes, oscillators and ships, each of which carries on as it would alone. */
final class ByObjects {
    private static final int NANOS_TO_NOTE_A_WORD = 50;
    private static final int WORDS_IN_A_PIECE = 512;
    private static final int NANOS_PER_OBJECT = 300;
    private static final int BYTES_PER_OBJECT = 40;

    private record Found(Solo solo, long x, long y) {}

    private final Rehearsal rehearsal;
    private final Clusters clusters;
    private final Solos solos;
    private final Agenda agenda;
    private final Forecast forecast;
    private final CellList places;
    private final CellList cells;
    private final Budget budget;
    private final List<Found> objects = new ArrayList<>();
    private @Nullable Placed onTrial;
    private int foundAt;
    private int wordsNoted;
    private int timesChecked;
    private int objectsChecked;

    ByObjects(
            Rehearsal rehearsal,
            CellList places,
            Clusters clusters,
            Solos solos,
            Agenda agenda,
            Forecast forecast,
            Budget budget) {
        this.budget = budget;
        cells = new CellList(0, budget);
        this.rehearsal = rehearsal;
        this.places = places;
        this.clusters = clusters;
        this.solos = solos;
        this.agenda = agenda;
        this.forecast = forecast;
    }

    /**
     * Puts the work on the agenda, which is abandoned if the explanation fails. Otherwise the forecast is filled in.
     *
     * @param window for how many generations to watch the cells first; those that come within reach are one object
     * @param end until what time the objects must leave each other alone
     */
    void plan(int window, LongSupplier end) {
        foundAt = window;
        agenda.addOnce(() -> places.copy(rehearsal.engine()));
        agenda.add(this::notePlaces);
        agenda.add(this::findAnObject);
        agenda.add(() -> checkAPopulation(end.getAsLong()));
        agenda.add(this::checkAnObject);
    }

    private boolean notePlaces() {
        if (wordsNoted < places.size()) {
            for (int end = Math.min(places.size(), wordsNoted + WORDS_IN_A_PIECE); wordsNoted < end; wordsNoted++) {
                clusters.add(places.x(wordsNoted), places.y(wordsNoted), places.cells(wordsNoted));
                agenda.charge(NANOS_TO_NOTE_A_WORD);
            }
        } else if (rehearsal.time() < foundAt) {
            rehearsal.step();
            places.copy(rehearsal.engine());
            wordsNoted = 0;
        } else {
            return true;
        }
        return false;
    }

    private boolean findAnObject() {
        Placed object = onTrial;
        if (object != null) {
            require(solos.step(agenda));
            onTrial = keepIfKnown(object) ? null : object;
        } else if (clusters.isEmpty()) {
            return true;
        } else {
            takeACluster();
        }
        return false;
    }

    private void takeACluster() {
        places.clear();
        cells.clear();
        if (!require(clusters.takeNext(places))) {
            return;
        }
        for (int i = 0; i < places.size(); i++) {
            int state = stateAt(places.x(i), places.y(i));
            if (state != 0) {
                cells.visit(places.x(i), places.y(i), 1, state);
            }
        }
        Placed object = SmallPattern.of(cells);
        if (object == null) {
            agenda.abandon(); // too large, or it has died out
        } else if (!keepIfKnown(object)) {
            solos.start(object.shape(), rehearsal.isOdd(), agenda);
            onTrial = object;
        }
    }

    private boolean keepIfKnown(Placed object) {
        agenda.charge(NANOS_PER_OBJECT);
        Solo solo = solos.known(object.shape(), rehearsal.isOdd());
        if (solo == null) {
            return false;
        }
        budget.charge(BYTES_PER_OBJECT);
        objects.add(new Found(solo, object.x(), object.y()));
        int period = solo.phases().size();
        for (int phase = 0; phase < period; phase++) {
            forecast.add(
                    period,
                    (long) foundAt + phase,
                    solo.phases().get(phase).shape().population());
        }
        return true;
    }

    private boolean checkAPopulation(long end) {
        if (timesChecked > rehearsal.time()) {
            if (rehearsal.time() >= end) {
                return true;
            }
            rehearsal.step();
        }
        require(rehearsal.populationAt(timesChecked) == forecast.atTime(timesChecked));
        timesChecked++;
        return false;
    }

    private boolean checkAnObject() {
        if (objectsChecked == objects.size()) {
            return true;
        }
        Found object = objects.get(objectsChecked++);
        object.solo()
                .visit(
                        object.x(),
                        object.y(),
                        rehearsal.time() - foundAt,
                        (x, y, one, state) -> require(stateAt(x, y) == state));
        return false;
    }

    private int stateAt(long x, long y) {
        return rehearsal.state(clusters.wrapX(x), clusters.wrapY(y));
    }

    private boolean require(boolean condition) {
        if (!condition) {
            agenda.abandon();
        }
        return condition;
    }
}
