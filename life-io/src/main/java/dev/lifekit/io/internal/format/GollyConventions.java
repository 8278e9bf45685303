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
import dev.lifekit.io.internal.content.FileContent;
import java.math.BigInteger;

/**
 * Converts between LifeKit's cells and those in Golly's files, for one rule and board. There are two differences. Golly
 * centres a board on the origin, while LifeKit's board starts there. And under a B0 rule, where empty space comes
 * alive, Golly stores the cells that differ from the background. It does so even on a finite board, where LifeKit
 * stores the cells that are really alive.
 */
record GollyConventions(LifeRule rule, Topology topology) {
    static final GollyConventions DEFAULT = new GollyConventions(LifeRule.CONWAY, Topology.plane());
    static final int FULL_BLOCK = 511;

    /** Throws {@link IllegalArgumentException} if Golly would run this rule on this board differently from us. */
    GollyConventions {
        if (hasBackground(rule, topology) && Internals.surfaceOf(topology).kind() == Surface.Kind.DEAD_EDGES) {
            throw new IllegalArgumentException("This format cannot hold the B0 rule " + rule + " on " + topology
                    + ": outside the board our cells stay dead and Golly's do not");
        }
    }

    /**
     * Returns a converter from the cells of {@code file} to the form that Golly expects. Throws if Golly would change
     * the size of the board on reading the file.
     */
    static GollyConventions of(FileContent file) {
        int range = file.rule().range();
        Topology board = file.topology();
        if (range > 1 && !board.isPlane() && Math.min(board.width(), board.height()) < 2 * range) {
            throw new IllegalArgumentException("This format cannot hold a rule of range " + range + " on " + board
                    + ": Golly makes a side that is infinite or under twice the range into twice the range");
        }
        return new GollyConventions(file.rule(), board);
    }

    /** The x coordinate on our board that corresponds to x = 0 in a file. */
    int originX() {
        return topology.width() / 2;
    }

    int originY() {
        return topology.height() / 2;
    }

    /**
     * Returns the cells to write, with their states. On a finite board they are inverted, as Golly expects, if a B0
     * rule makes empty space alive in the file's generation.
     */
    Layers cellsToWrite(FileContent file, Budget budget) {
        return Internals.layersOf(invertIfBackgroundIsLive(file.pattern(), file.generation(), budget));
    }

    /**
     * Inverts the cells of a finite board if its background (the empty space) is alive in this generation, as happens
     * under a B0 rule. The same operation converts a file's cells to LifeKit's, and back.
     */
    Pattern invertIfBackgroundIsLive(Pattern cells, BigInteger generation, Budget budget) {
        if (hasBackground(rule, topology) && (rule.chanceOfLife(FULL_BLOCK) == 1 || generation.testBit(0))) {
            return Internals.patternOf(
                    Fills.solid(topology.bounds()).combine(Internals.treeOf(cells), Blend.ERASE, budget));
        }
        return cells;
    }

    /**
     * Whether Golly's files may hold the cells inverted, because empty space comes alive under this rule (B0). That
     * applies only to a two-state rule that is neither probabilistic nor from a rule file, on a finite board without a
     * wall of live cells.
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

    /** Returns the rule as a file spells it, with a suffix for the board, such as {@code B3/S23:T64,48}. */
    String spelling() {
        return spelling(rule, topology);
    }

    static String spelling(LifeRule rule, Topology topology) {
        if (topology.isPlane()) {
            return Internals.gollyTextOf(rule);
        }
        return Internals.gollyTextOf(rule) + ":" + SurfaceNotation.suffix(Internals.surfaceOf(topology));
    }
}
