package dev.lifekit.internal.analysis.stagnation;

import dev.lifekit.Backend;
import dev.lifekit.internal.analysis.objects.Universes;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.LayersBuilder;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.run.Settings;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;

/**
 * A private copy of the watched universe, which runs ahead of it. Its time is the number of generations since the cells
 * were copied. It records the population at each time, and charges the estimated time of all its work to the
 * {@link TaskQueue}, which limits the work in each frame of the display.
 */
final class LookAhead {
    private static final int WORDS_IN_A_PIECE = 128;
    private static final int NANOS_TO_PLACE_A_WORD = 400;
    private static final int NANOS_TO_READ_A_CELL = 30;
    private static final int NANOS_TO_STEP_A_WORD = 5;
    private static final int NANOS_TO_START_A_STEP = 1000;

    /**
     * The estimated time of one step of a universe that has too many cells to list. The real time may be much longer.
     * That does no harm, because work on such a universe is also limited by the real clock.
     */
    private static final int NANOS_TO_STEP_A_TREE = 100_000;

    private final Driver driver;

    private final TaskQueue tasks;
    private final Budget budget;
    private final long nanosPerStep;
    private int wordsPlaced;
    private int time;
    private long[] populations;

    private LookAhead(Driver driver, long nanosPerStep, TaskQueue tasks, Budget budget) {
        this.driver = driver;
        this.nanosPerStep = nanosPerStep;
        this.tasks = tasks;
        this.budget = budget;
        populations = budget.longs(1);
    }

    /**
     * Makes an empty universe, and queues the tasks that put the cells of {@code start} into it. The backend is fixed,
     * because a move to another backend cannot be spread over several frames of the display.
     */
    static LookAhead ofList(
            Settings like, Backend backend, CellList start, long generation, TaskQueue tasks, Budget budget) {
        Driver driver = Driver.empty(
                new Settings(like.dynamics(), like.surface(), backend, false, 1, like.executor(), like.memoryLimit()),
                budget);
        // A deterministic rule can depend only on whether the generation is odd or even, so keep just that.
        driver.run().setGeneration(BigInteger.valueOf(generation & 1));
        Surface surface = like.surface();
        long wordsOnBoard = (long) surface.width() * surface.height() / Long.SIZE;
        long words =
                Math.max(wordsOnBoard, 2L * start.size()) * (like.dynamics().isLifeLike() ? 1 : 4);
        LookAhead ahead = new LookAhead(driver, NANOS_TO_START_A_STEP + NANOS_TO_STEP_A_WORD * words, tasks, budget);
        tasks.charge(ahead.nanosPerStep);
        tasks.add(() -> ahead.placeSomeCells(start));
        tasks.addOnce(ahead::count);
        return ahead;
    }

    /** Copies a universe at once, as a quadtree. This is for cells that are too many to list. */
    static LookAhead ofTree(Driver watched, TaskQueue tasks, Budget budget) {
        Driver copy = Universes.copyOn(watched.engine().backend(), watched, budget);
        LookAhead ahead = new LookAhead(copy, NANOS_TO_STEP_A_TREE, tasks, budget);
        ahead.count();
        return ahead;
    }

    private boolean placeSomeCells(CellList start) {
        LayersBuilder piece = new LayersBuilder(Budget.ofHeap());
        for (int end = Math.min(start.size(), wordsPlaced + WORDS_IN_A_PIECE); wordsPlaced < end; wordsPlaced++) {
            piece.visit(start.x(wordsPlaced), start.y(wordsPlaced), start.cells(wordsPlaced), start.state(wordsPlaced));
            tasks.charge(NANOS_TO_PLACE_A_WORD);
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
        tasks.charge(nanosPerStep);
    }

    int time() {
        return time;
    }

    /** Returns the population at any time up to the present. */
    long populationAt(int when) {
        return populations[when];
    }

    /** Tells whether the generation that this copy has reached is odd, as the watched universe counts generations. */
    boolean isOdd() {
        return (driver.run().generation() & 1) != 0;
    }

    /** Returns the universe for reading. Only {@link #step} may advance it. */
    Driver universe() {
        return driver;
    }

    /** Returns the state of a cell. A position outside the board gives 0. */
    int state(long x, long y) {
        tasks.charge(NANOS_TO_READ_A_CELL);
        return driver.settings().surface().contains(x, y) ? driver.engine().state(x, y) : 0;
    }
}
