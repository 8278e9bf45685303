package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.render.Canvas;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;
import java.util.Optional;

/** Implements {@link Engine} with HashLife. The documentation of this package explains the algorithm. */
public final class HashLifeEngine implements Engine {
    private final SoftTreeHolder holder;
    private final JumpSizes sizes = new JumpSizes();
    private final int parities;

    /**
     * Makes an engine with no live cells. Throws {@link IllegalArgumentException}, with the reason, if HashLife cannot
     * run this rule or topology.
     */
    public HashLifeEngine(Setup setup) {
        Optional<String> obstacle = obstacle(setup);
        if (obstacle.isPresent()) {
            throw new IllegalArgumentException("HASHLIFE cannot run " + obstacle.get() + "; use AUTO or BIT_PARALLEL");
        }
        setup.memory().markAsCache();
        BaseCases baseCases = new BaseCases(setup.dynamics());
        holder = new SoftTreeHolder(setup, baseCases);
        parities = baseCases.parities();
    }

    public static boolean canRun(Setup setup) {
        return obstacle(setup).isEmpty();
    }

    private static Optional<String> obstacle(Setup setup) {
        if (!setup.surface().isPlane()) {
            return Optional.of("a topology with edges, only the plane");
        }
        if (!setup.dynamics().isDeterministic()) {
            return Optional.of("a rule with chances, since equal squares must have equal futures");
        }
        if (setup.dynamics().range() > 1) {
            return Optional.of("a rule with a range above 1");
        }
        return Optional.empty();
    }

    /** How many times unused nodes have been collected from the engine's present {@link NodeStore}. */
    public long collections() {
        return holder.tree().store().collections();
    }

    /**
     * A count of the work that the calling thread has done on the present {@link NodeStore}. One unit is one square
     * going through one of the {@link Stages} of HashLife's recursion.
     */
    public long stagesRun() {
        return holder.tree().scheduler().stagesRun();
    }

    /**
     * Counts the <em>passings</em> in the present {@link NodeStore}: the squares in which the calling thread has moved
     * two opposite streams of ships past each other without stepping them (see {@link Streams}).
     */
    public long passings() {
        return holder.tree().scheduler().passings();
    }

    /**
     * Makes jumps use {@link Streams} until the engine finds that they save no work. Tests call this, because the
     * engine would not choose streams for a small pattern.
     */
    public void tryStreams() {
        holder.tree().policy().turnOn();
    }

    @Override
    public Backend backend() {
        return Backend.HASHLIFE;
    }

    @Override
    public void advance(Run run) {
        boolean goesOn = false;
        try {
            new JumpLoop(holder.acquire(), sizes, parities, run).advance();
            goesOn = run.goesOn();
        } finally {
            if (!goesOn) {
                holder.release(run.nanosLeft() != Run.NO_DEADLINE || run.isInterrupted());
            }
        }
    }

    @Override
    public void setState(long x, long y, int state) {
        holder.acquire().set(x, y, state);
        edited();
    }

    @Override
    public void apply(Edit edit) {
        holder.acquire().apply(edit);
        edited();
    }

    private void edited() {
        sizes.reset();
        holder.release(true);
    }

    @Override
    public void shed() {
        holder.shed();
    }

    @Override
    public int state(long x, long y) {
        return reader().state(x, y);
    }

    @Override
    public void scan(Bounds area, RowVisitor visitor) {
        reader().scan(area, visitor);
    }

    @Override
    public void scanStates(Bounds area, StateVisitor visitor) {
        reader().scanStates(area, visitor);
    }

    @Override
    public BigInteger population() {
        return reader().population();
    }

    @Override
    public BigInteger[] populationByState(int stateCount) {
        return reader().populationByState();
    }

    @Override
    public Optional<Bounds> bounds() {
        return reader().bounds();
    }

    @Override
    public boolean isInRange() {
        return reader().isInRange();
    }

    @Override
    public Layers snapshot(Budget budget) {
        return reader().snapshot(budget);
    }

    /**
     * Returns 0, which asks the driver to keep no heap free for a snapshot of the cells. Most of this engine's memory
     * is remembered results, which a snapshot does not copy, and {@link CellTree} itself makes sure that a snapshot
     * fits.
     */
    @Override
    public double snapshotShare() {
        return 0;
    }

    @Override
    public void paint(Canvas canvas) {
        reader().paint(canvas);
    }

    private TreeReader reader() {
        return holder.tree().reader();
    }
}
