package dev.lifekit.io.internal.content;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;

/**
 * Everything that a pattern file says, whatever its format. Coordinates are those of a universe: a board starts at
 * (0, 0).
 */
public record FileContent(Pattern pattern, LifeRule rule, Topology topology, BigInteger generation, Notes notes) {
    public FileContent withNotes(Notes changed) {
        return new FileContent(pattern, rule, topology, generation, changed);
    }

    /**
     * Returns the same content under another rule. Golly's History and Super rules, such as LifeHistory, use extra
     * states to mark cells. If the new rule lacks those states, the marks are dropped: cells in odd states get state 1,
     * and the others die.
     */
    public FileContent withRule(LifeRule other, Budget budget) {
        Pattern cells = pattern;
        if (dropsMarkings(rule, other)) {
            // In a rule such as LifeHistory, only the odd states are alive. So erase the cells in even states, which
            // are those in bit(0): that plane holds the lowest bit of (state - 1).
            Layers marked = Internals.layersOf(pattern);
            cells = Internals.patternOf(marked.live().combine(marked.bit(0), Blend.ERASE, budget));
        }
        return new FileContent(cells, other, topology, generation, notes);
    }

    /** Whether the board is finite and has dead edges, which is the board that a plain grid of cells can show. */
    public boolean hasDeadEdges() {
        return topology.isFinite() && topology.equals(Topology.bounded(topology.width(), topology.height()));
    }

    /**
     * Whether replacing rule {@code from} with {@code to} reduces the cells to states 0 and 1. That happens if
     * {@code from} is one of Golly's History or Super rules, whose extra states only mark cells, and {@code to} is
     * another kind of rule with fewer states.
     */
    public static boolean dropsMarkings(LifeRule from, LifeRule to) {
        return hasMarkings(from) && !hasMarkings(to) && to.stateCount() < from.stateCount();
    }

    private static boolean hasMarkings(LifeRule rule) {
        return rule.stateCount() > 2
                && rule.toString().matches(".*(History|Super)")
                && rule.ruleFileText().isEmpty();
    }
}
