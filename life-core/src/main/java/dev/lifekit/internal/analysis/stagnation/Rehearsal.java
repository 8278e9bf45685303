package dev.lifekit.internal.analysis.stagnation;

import dev.lifekit.Backend;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.LayersBuilder;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.run.Settings;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;

/** A private copy of the watched universe. Its time counts the generations since the cells were copied. */
final class Rehearsal {
    private static final int WORDS_IN_A_PIECE = 128;
    private static final int NANOS_TO_PLACE_A_WORD = 400;
    private static final int NANOS_TO_READ_A_CELL = 30;
    private static final int NANOS_TO_STEP_A_WORD = 5;
    private static final int NANOS_TO_START_A_STEP = 1000;

    private final Driver driver;
    private final CellList start;
    private final Agenda agenda;
    private final Budget budget;
    private final long nanosPerStep;
    private int wordsPlaced;
    private int time;
    private long[] populations;

    /** Puts the placing of the cells on the agenda. The backend is fixed, since a move to another cannot be done in pieces. */
    Rehearsal(Settings like, Backend backend, CellList start, long generation, Agenda agenda, Budget budget) {
        this.budget = budget;
        populations = budget.longs(1);
        this.start = start;
        this.agenda = agenda;
        driver = Driver.empty(
                new Settings(like.dynamics(), like.surface(), backend, false, 1, like.executor(), like.memoryLimit()),
                budget);
        // A deterministic rule depends only on whether the generation is odd.
        driver.run().setGeneration(BigInteger.valueOf(generation & 1));
        Surface surface = like.surface();
        long wordsOnBoard = (long) surface.width() * surface.height() / Long.SIZE;
        long words =
                Math.max(wordsOnBoard, 2L * start.size()) * (like.dynamics().isLifeLike() ? 1 : 4);
        nanosPerStep = NANOS_TO_START_A_STEP + NANOS_TO_STEP_A_WORD * words;
        agenda.charge(nanosPerStep);
        agenda.add(this::placeSomeCells);
        agenda.addOnce(this::count);
    }

    private boolean placeSomeCells() {
        LayersBuilder piece = new LayersBuilder(Budget.ofHeap());
        for (int end = Math.min(start.size(), wordsPlaced + WORDS_IN_A_PIECE); wordsPlaced < end; wordsPlaced++) {
            piece.visit(start.x(wordsPlaced), start.y(wordsPlaced), start.cells(wordsPlaced), start.state(wordsPlaced));
            agenda.charge(NANOS_TO_PLACE_A_WORD);
        }
        driver.apply(Edit.blend(piece.build(), Blend.OR));
        return wordsPlaced == start.size();
    }

    void step() {
        driver.step(1);
        time++;
        count();
    }

    private void count() {
        populations = budget.atLeast(populations, time + 1L);
        populations[time] = driver.population().longValue();
        agenda.charge(nanosPerStep);
    }

    int time() {
        return time;
    }

    /** The population at any time up to the present. */
    long populationAt(int when) {
        return populations[when];
    }

    boolean isBackgroundAlive() {
        return driver.settings().dynamics().isBackgroundAlive(driver.run().generation());
    }

    /** Whether this is an odd generation of the watched universe. */
    boolean isOdd() {
        return (driver.run().generation() & 1) != 0;
    }

    Surface surface() {
        return driver.settings().surface();
    }

    Engine engine() {
        return driver.engine();
    }

    /** Reads a cell, which may be off the board. */
    int state(long x, long y) {
        agenda.charge(NANOS_TO_READ_A_CELL);
        return surface().contains(x, y) ? engine().state(x, y) : 0;
    }
}
