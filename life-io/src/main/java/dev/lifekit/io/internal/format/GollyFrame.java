package dev.lifekit.io.internal.format;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Fills;
import dev.lifekit.internal.space.SurfaceNotation;
import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.PatternFile;
import java.math.BigInteger;

/**
 * A rule as a file gives it, such as {@code LifeHistory:T30,20}, and what that means for the file's cells. Golly's files
 * differ from our universes in two ways. Its boards are centred on the origin, where ours start there. And under B0 it
 * stores the cells unlike the background even on a finite board, where ours are literal.
 *
 * @param history whether cells have the seven states of a History rule, of which the odd ones are alive
 */
record GollyFrame(LifeRule rule, Topology topology, boolean history) {
    static final GollyFrame DEFAULT = new GollyFrame(LifeRule.CONWAY, Topology.plane(), false);

    private static final String HISTORY = "history";
    private static final int BOUNDARY_STATE = 6;
    private static final int FULL_BLOCK = 511;

    /** Throws {@link IllegalArgumentException} for what Golly would run differently. */
    GollyFrame {
        if (hasBackground(rule, topology) && topology.equals(Topology.bounded(topology.width(), topology.height()))) {
            throw new IllegalArgumentException("A file cannot hold the B0 rule " + rule + " on " + topology
                    + ": outside the board our cells stay dead and Golly's do not");
        }
    }

    static GollyFrame of(PatternFile file) {
        return new GollyFrame(file.rule(), file.topology(), false);
    }

    /** Throws {@link IllegalArgumentException} with the cause. */
    static GollyFrame parse(String text) {
        int colon = text.indexOf(':');
        String rule = (colon < 0 ? text : text.substring(0, colon)).strip();
        Topology topology = colon < 0 ? Topology.plane() : Topology.parse(text.substring(colon + 1));
        int stem = rule.length() - HISTORY.length();
        if (stem <= 0 || !rule.regionMatches(true, stem, HISTORY, 0, HISTORY.length())) {
            return new GollyFrame(twoStates(rule), topology, false);
        }
        try {
            return new GollyFrame(twoStates(rule.substring(0, stem)), topology, true);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("In " + Quoting.quote(rule) + ": " + e.getMessage(), e);
        }
    }

    private static LifeRule twoStates(String text) {
        LifeRule rule = LifeRule.parse(text);
        if (rule.stateCount() > 2 || rule.range() > 1) {
            throw new IllegalArgumentException(
                    "Generations and other rules beyond two states and 3x3 cannot be read: " + rule);
        }
        return rule;
    }

    static boolean isRule(String text) {
        try {
            parse(text);
            return true;
        } catch (IllegalArgumentException notARule) {
            return false;
        }
    }

    /** The x on our board of a file's x = 0. */
    int originX() {
        return topology.width() / 2;
    }

    int originY() {
        return topology.height() / 2;
    }

    /** Throws {@link IllegalArgumentException} with the cause if the rule has no such state. */
    boolean isAlive(long state) {
        if (history && state == BOUNDARY_STATE) {
            throw new IllegalArgumentException(
                    "state 6 of a History rule kills its neighbours, so this cannot run with two states");
        }
        if (state < 0 || state > (history ? BOUNDARY_STATE : 1)) {
            throw new IllegalArgumentException("rule " + rule + (history ? "History" : "") + " has no state " + state);
        }
        return state % 2 == 1;
    }

    /** Inverts a finite board whose background is alive, which turns a file's cells into ours and ours into a file's. */
    Pattern againstBackground(Pattern cells, BigInteger generation) {
        if (hasBackground(rule, topology) && (rule.chanceOfLife(FULL_BLOCK) == 1 || generation.testBit(0))) {
            return Internals.patternOf(Fills.solid(topology.bounds())).difference(cells);
        }
        return cells;
    }

    /** Golly has no rules of chance, so their files are literal. */
    private static boolean hasBackground(LifeRule rule, Topology topology) {
        return topology.isFinite() && rule.isDeterministic() && rule.chanceOfLife(0) == 1;
    }

    /** Returns the rule with its grid suffix. */
    String spelling() {
        if (topology.equals(Topology.plane())) {
            return rule.toString();
        }
        return rule + ":" + SurfaceNotation.suffix(Internals.surfaceOf(topology));
    }
}
