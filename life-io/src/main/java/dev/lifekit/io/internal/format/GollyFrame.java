package dev.lifekit.io.internal.format;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Fills;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.space.SurfaceNotation;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.io.PatternFile;
import java.math.BigInteger;

/**
 * What a rule and a board mean for the cells in a file. Golly's files differ from our universes in two ways. Its boards are
 * centred on the origin, where ours start there. And under B0 it stores the cells unlike the background even on a finite
 * board, where ours are literal.
 */
record GollyFrame(LifeRule rule, Topology topology) {
    static final GollyFrame DEFAULT = new GollyFrame(LifeRule.CONWAY, Topology.plane());
    private static final int FULL_BLOCK = 511;

    /** Throws {@link IllegalArgumentException} for what Golly would run differently. */
    GollyFrame {
        if (hasBackground(rule, topology) && Internals.surfaceOf(topology).kind() == Surface.Kind.DEAD_EDGES) {
            throw new IllegalArgumentException("A file cannot hold the B0 rule " + rule + " on " + topology
                    + ": outside the board our cells stay dead and Golly's do not");
        }
        if (!widened(rule, topology).equals(topology)) {
            throw new IllegalArgumentException("A file cannot hold a rule of range " + rule.range() + " on " + topology
                    + ": Golly widens a side that is under twice the range");
        }
    }

    static GollyFrame of(PatternFile file) {
        return new GollyFrame(file.rule(), file.topology());
    }

    /** Returns the board that Golly gives a rule of longer range when a file asks for this one. */
    static Topology widened(LifeRule rule, Topology topology) {
        int least = 2 * rule.range();
        if (rule.range() == 1 || !topology.isFinite() || Math.min(topology.width(), topology.height()) >= least) {
            return topology;
        }
        Surface surface = Internals.surfaceOf(topology);
        int width = Math.max(topology.width(), least);
        int height = Math.max(topology.height(), least);
        return switch (surface.kind()) {
            case DEAD_EDGES -> Topology.bounded(width, height);
            case TORUS -> surface.hasTangledEdges() ? topology : Topology.torus(width, height);
            default -> topology;
        };
    }

    /** The x on our board of a file's x = 0. */
    int originX() {
        return topology.width() / 2;
    }

    int originY() {
        return topology.height() / 2;
    }

    /** Returns the cells to write in a format that holds states and a generation. It refuses a state that the rule lacks. */
    Layers cellsToWrite(PatternFile file, Budget budget) {
        int highest = Internals.layersOf(file.pattern()).highestState();
        if (highest >= rule.stateCount()) {
            throw new IllegalArgumentException(
                    "Cannot write a cell in state " + highest + " under " + rule + ", which has no such state");
        }
        return Internals.layersOf(againstBackground(file.pattern(), file.exactGeneration(), budget));
    }

    /** Inverts a finite board whose background is alive, which turns a file's cells into ours and ours into a file's. */
    Pattern againstBackground(Pattern cells, BigInteger generation, Budget budget) {
        if (hasBackground(rule, topology) && (rule.chanceOfLife(FULL_BLOCK) == 1 || generation.testBit(0))) {
            return Internals.patternOf(
                    Fills.solid(topology.bounds()).combine(Internals.treeOf(cells), Blend.ERASE, budget));
        }
        return cells;
    }

    /**
     * Whether files store the cells that differ from a live background. Golly does that only for B0 in a two-state notation.
     * It runs rule files literally, and has no rules of chance or live walls.
     */
    private static boolean hasBackground(LifeRule rule, Topology topology) {
        return topology.isFinite()
                && rule.stateCount() == 2
                && rule.range() == 1
                && rule.isDeterministic()
                && rule.chanceOfLife(0) == 1
                && rule.ruleFileText().isEmpty()
                && !Internals.surfaceOf(topology).hasLiveWalls();
    }

    /** Returns the rule with its grid suffix. */
    String spelling() {
        if (topology.equals(Topology.plane())) {
            return rule.toString();
        }
        return rule + ":" + SurfaceNotation.suffix(Internals.surfaceOf(topology));
    }
}
