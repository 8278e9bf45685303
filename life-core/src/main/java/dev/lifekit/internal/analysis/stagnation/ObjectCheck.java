package dev.lifekit.internal.analysis.stagnation;

import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Orbit;
import dev.lifekit.internal.analysis.objects.OrbitFinder;
import dev.lifekit.internal.analysis.objects.OrbitFinder.OrbitSearch;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.analysis.objects.Phase;
import dev.lifekit.internal.analysis.objects.Unfolding;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Checks whether the cells are all still lifes, oscillators and ships, each of which goes on as it would alone.
 *
 * <p>It splits the cells into clusters (groups of nearby cells), and finds the orbit of each. The orbits predict every
 * later generation. The population is then compared with that prediction at each generation, as far as the check looks
 * ahead. At the last generation, every cell is compared.
 */
final class ObjectCheck {
    /**
     * The most cells that one group of nearby cells may have in any phase. A larger group would take too long to handle
     * within one frame of the display.
     */
    private static final int MOST_CELLS = 4096;

    private static final int WORDS_IN_A_PIECE = 512;
    private static final int BYTES_PER_PART = 64;

    // Rough estimates of how long each kind of work takes. They decide how much is done in one frame of the display.
    private static final int NANOS_TO_NOTE_A_WORD = 50;
    private static final int NANOS_PER_PART = 300;
    private static final int NANOS_TO_START_AN_ORBIT = 30_000;
    private static final int NANOS_PER_PHASE = 2000;
    private static final int NANOS_PER_CELL = 150;

    /**
     * A part whose coordinates count from (x, y). This is needed because a {@link Part} has only 32-bit coordinates,
     * and ships can fly beyond that range.
     */
    private record DistantPart(Part part, long x, long y) {}

    private final LookAhead ahead;
    private final FloodFill clusters;
    private final OrbitFinder orbits;
    private final long orbitBytesAtStart;
    private final int horizon;
    private final TaskQueue tasks;
    private final Forecast forecast;
    private final Budget budget;
    private final List<DistantPart> parts = new ArrayList<>();

    /**
     * A reused working list. First it holds the live cells of one generation, which are added to the {@link FloodFill}.
     * Later it holds each group of nearby positions that the fill finds.
     */
    private final CellList positions;

    /** The unfinished search for the orbit of one group of nearby cells, or null if no search is in progress. */
    private @Nullable OrbitSearch search;

    /**
     * The cells are split into parts this many generations after the start of the check. The parts count their own time
     * from then.
     */
    private int foundAt;

    private int wordsNoted;
    private int timesChecked;
    private int partsChecked;

    ObjectCheck(
            LookAhead ahead,
            CellList positions,
            FloodFill clusters,
            OrbitFinder orbits,
            int horizon,
            TaskQueue tasks,
            Forecast forecast,
            Budget budget) {
        this.ahead = ahead;
        this.positions = positions;
        this.clusters = clusters;
        this.orbits = orbits;
        this.horizon = horizon;
        this.tasks = tasks;
        this.forecast = forecast;
        this.budget = budget;
        orbitBytesAtStart = orbits.bytesFound();
    }

    /**
     * Queues the tasks that check whether the cells are all separate repeating objects. If the check fails it clears
     * the queue. Otherwise it fills in the {@link Forecast} of future populations.
     *
     * @param window how many generations to run before the cells are split into parts. Cells that come close to each
     *     other's paths in that time go in the same part.
     * @param end gives the number of generations, from the start of the check, in which the parts must not disturb each
     *     other. The number may grow while the check runs.
     */
    void schedule(int window, LongSupplier end) {
        foundAt = window;
        tasks.addOnce(() -> positions.copy(ahead.universe().engine()));
        tasks.add(this::notePositions);
        tasks.add(this::findAPart);
        tasks.add(() -> checkAPopulation(end.getAsLong()));
        tasks.add(this::checkAPart);
    }

    private boolean notePositions() {
        if (wordsNoted < positions.size()) {
            for (int end = Math.min(positions.size(), wordsNoted + WORDS_IN_A_PIECE); wordsNoted < end; wordsNoted++) {
                clusters.add(positions.x(wordsNoted), positions.y(wordsNoted), positions.cells(wordsNoted));
                tasks.charge(NANOS_TO_NOTE_A_WORD);
            }
        } else if (ahead.time() < foundAt) {
            ahead.step();
            positions.copy(ahead.universe().engine());
            wordsNoted = 0;
        } else {
            return true;
        }
        return false;
    }

    private boolean findAPart() {
        OrbitSearch current = search;
        if (current != null) {
            current.step();
            tasks.charge(NANOS_PER_PHASE + NANOS_PER_CELL * (long) current.population());
            keepIfOver(current);
        } else if (clusters.isEmpty()) {
            return true;
        } else {
            takeACluster();
        }
        return false;
    }

    private void takeACluster() {
        positions.clear();
        if (!require(clusters.takeNext(positions))) {
            return;
        }
        long x = positions.x(0);
        long y = positions.y(0);
        long[] cluster = new long[positions.size()];
        for (int i = 0; i < cluster.length; i++) {
            cluster[i] = Cells.at(positions.x(i) - x, positions.y(i) - y);
        }
        Arrays.sort(cluster);
        Phase cells = Phase.read(cluster, cell -> stateAt(x, y, cell), budget);
        if (require(cells.population() > 0)) {
            OrbitSearch started = orbits.start(cells, ahead.isOdd(), horizon);
            tasks.charge(started.isOver() ? 0 : NANOS_TO_START_AN_ORBIT + NANOS_PER_CELL * (long) cells.population());
            keepIfOver(started);
        }
    }

    /**
     * Acts on the state of a search for an orbit. A part that it has found is kept, and added to the population
     * forecast. A search that has failed or has too many cells fails the whole check. An unfinished search is saved, to
     * be continued later.
     */
    private void keepIfOver(OrbitSearch current) {
        tasks.charge(NANOS_PER_PART);
        search = current.isOver() ? null : current;
        Optional<Part> part = current.result();
        if (current.population() > MOST_CELLS || (current.isOver() && part.isEmpty())) {
            tasks.clear();
        } else if (part.isPresent()) {
            budget.charge(BYTES_PER_PART);
            orbits.requireRoomForOrbitsSince(orbitBytesAtStart);
            parts.add(new DistantPart(part.get(), positions.x(0), positions.y(0)));
            Orbit orbit = part.get().orbit();
            for (int time = 0; time < orbit.period(); time++) {
                forecast.add(orbit.period(), (long) foundAt + time, orbit.phaseAt(time).length);
            }
        }
    }

    private boolean checkAPopulation(long end) {
        if (timesChecked > ahead.time()) {
            if (ahead.time() >= end) {
                return true;
            }
            ahead.step();
        }
        require(ahead.populationAt(timesChecked) == forecast.atTime(timesChecked));
        timesChecked++;
        return false;
    }

    private boolean checkAPart() {
        if (partsChecked == parts.size()) {
            return true;
        }
        DistantPart placed = parts.get(partsChecked++);
        int time = ahead.time() - foundAt;
        Phase phase = placed.part.orbit().phaseWithStatesAt(time);
        long offset = placed.part.offsetAt(time);
        for (int i = 0; i < phase.population(); i++) {
            long cell = phase.cells()[i] + offset;
            require(stateAt(placed.x, placed.y, cell) == phase.state(i));
        }
        return false;
    }

    /** Reads the cell that lies at an offset from (x, y). That position may be across a joined edge of the board. */
    private int stateAt(long x, long y, long offset) {
        Unfolding board = clusters.board();
        return ahead.state(board.foldX(x + Cells.x(offset)), board.foldY(y + Cells.y(offset)));
    }

    /** Fails the whole check unless the condition holds, and returns the condition. */
    private boolean require(boolean condition) {
        if (!condition) {
            tasks.clear();
        }
        return condition;
    }
}
