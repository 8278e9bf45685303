package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Clearances;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.TreeCount;
import dev.lifekit.internal.quadtree.TreeWalk;
import dev.lifekit.internal.render.Canvas;
import dev.lifekit.internal.render.TreePainter;
import dev.lifekit.internal.rule.ConwayWords;
import dev.lifekit.internal.rule.TruthTable;
import dev.lifekit.internal.space.RowVisitor;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** HashLife as an engine. The package tells how it works. */
public final class HashLifeEngine implements Engine {
    /** A root of this level ends where the coordinate range does. */
    private static final int ADDRESSABLE_LEVEL = 62;

    private final NodeStore store;
    private final Plane plane;
    private final Stepper stepper;
    private final Clearances clearances;
    private long clearancesCollections;

    // What is known of one root. Its handle stands for the same cells until a collection.
    private int knownRoot;
    private @Nullable BigInteger population;
    private @Nullable Boolean inRange;

    /** Throws {@link IllegalArgumentException} with the cause if HashLife cannot run this rule or topology. */
    public HashLifeEngine(Setup setup) {
        Optional<String> obstacle = obstacle(setup);
        if (obstacle.isPresent()) {
            throw new IllegalArgumentException("HASHLIFE cannot run " + obstacle.get() + "; use AUTO or BIT_PARALLEL");
        }
        TruthTable even = setup.dynamics().at(0).usual();
        TruthTable odd = setup.dynamics().at(1).usual();
        store = new NodeStore(setup.memory());
        BaseCase baseCase = even.equals(ConwayWords.TABLE) && odd.equals(ConwayWords.TABLE)
                ? new ConwayBaseCase(store)
                : new KernelBaseCase(store, even, odd);
        plane = new Plane(store, baseCase);
        stepper = new Stepper(store, plane, baseCase);
        clearances = new Clearances(store.arena());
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
        return Optional.empty();
    }

    /** How many times garbage has been collected. */
    public long collections() {
        return store.collections();
    }

    @Override
    public Backend backend() {
        return Backend.HASHLIFE;
    }

    @Override
    public void advance(Run run) {
        stepper.advance(run);
    }

    @Override
    public void setState(long x, long y, int state) {
        plane.set(x, y, state != 0);
        stepper.edited();
    }

    @Override
    public void apply(Edit edit) {
        plane.apply(edit);
        stepper.edited();
    }

    @Override
    public void shed() {
        // The store collects its own garbage when it may grow no more.
    }

    @Override
    public int state(long x, long y) {
        return TreeWalk.isAlive(readable(), plane.root(), plane.level(), x, y) ? 1 : 0;
    }

    @Override
    public void scan(Bounds area, RowVisitor visitor) {
        TreeWalk.scan(readable(), plane.root(), plane.level(), area, visitor);
    }

    @Override
    public BigInteger population() {
        Nodes nodes = readable();
        if (population == null) {
            population = TreeCount.cells(nodes, plane.root(), plane.level());
        }
        return population;
    }

    @Override
    public Optional<Bounds> bounds() {
        readable();
        return clearances.bounds(plane.root(), plane.level());
    }

    @Override
    public boolean isInRange() {
        readable();
        if (inRange == null) {
            inRange = plane.level() <= ADDRESSABLE_LEVEL || bounds().isPresent();
        }
        return inRange;
    }

    @Override
    public Layers snapshot(Runnable checkpoint) {
        return Layers.of(Quadtree.copyOf(readable(), plane.root(), plane.level(), checkpoint));
    }

    @Override
    public void paint(Canvas canvas) {
        readable();
        TreePainter.paint(clearances, plane.root(), plane.level(), canvas.view(), canvas.pixels(), canvas.live());
    }

    /** Returns the nodes, having finished an interrupted collection and forgotten what is no longer true. */
    private Nodes readable() {
        store.finishCompaction(NodeStore.NEVER_STOP);
        boolean collected = clearancesCollections != store.collections();
        if (collected) {
            clearancesCollections = store.collections();
            clearances.forget();
        }
        if (collected || knownRoot != plane.root()) {
            knownRoot = plane.root();
            population = null;
            inRange = null;
        }
        return store.arena();
    }
}
