package dev.lifekit.internal.rule;

import static dev.lifekit.internal.rule.Neighbourhood.FULL;

import org.jspecify.annotations.Nullable;

/**
 * A rule as engines run it. On a finite board that is the rule's plain definition. In infinite space a B0 rule (birth
 * with no live neighbours) would bring infinitely many cells to life, so there engines store only the cells that differ
 * from the background. The rule is adjusted to match, so that empty space stays empty.
 */
public final class Dynamics {
    private final Definition rule;
    private final boolean liveWhenEven;
    private final boolean liveWhenOdd;
    private final @Nullable Transition fromEven;
    private final @Nullable Transition fromOdd;

    // The rule as a decision diagram, computed on first use. Two threads may both compute it, which is harmless because
    // they get equal values.
    private volatile @Nullable Diagram diagram;

    /**
     * Adapts a rule to a finite board or to infinite space. It throws {@link IllegalArgumentException} with the reason
     * if the rule has no meaning in infinite space.
     */
    public Dynamics(Definition rule, boolean finite) {
        this.rule = rule;
        RuleTable table = twoStateTable(rule);
        liveWhenOdd = !finite && rule.fillsEmptySpace();
        if (liveWhenOdd && (table == null || !table.isCertain(0) || !table.isCertain(FULL))) {
            throw new IllegalArgumentException(
                    (rule.isDeterministic() ? "it fills empty space" : "it leaves empty space to chance")
                            + ", so infinitely many cells would change at once; use a finite board");
        }
        liveWhenEven = liveWhenOdd && table != null && table.chanceOfLife(FULL) == 1;
        fromEven = table == null ? null : new Transition(table, liveWhenEven, liveWhenOdd);
        fromOdd = table == null || liveWhenEven == liveWhenOdd
                ? fromEven
                : new Transition(table, liveWhenOdd, liveWhenEven);
    }

    private static @Nullable RuleTable twoStateTable(Definition rule) {
        if (rule instanceof RuleTable table) {
            return table;
        }
        if (rule instanceof Generations generations) {
            return generations.table();
        }
        return rule instanceof MarkingRule marked ? marked.table() : null;
    }

    /** Returns the rule's original definition. Its class tells which family of rules it belongs to. */
    public Definition rule() {
        return rule;
    }

    /** Whether the rule has two states and range 1. Then {@link #at} describes it completely. */
    public boolean isLifeLike() {
        return rule instanceof RuleTable;
    }

    public int stateCount() {
        return rule.stateCount();
    }

    public int range() {
        return rule.range();
    }

    /**
     * Returns the two-state rule to apply in the step from {@code generation} to the next. For a Generations, History
     * or Super rule, which has more states, it is the underlying two-state rule.
     */
    public Transition at(long generation) {
        Transition transition = (generation & 1) == 0 ? fromEven : fromOdd;
        if (transition == null) {
            throw new IllegalStateException("The rule is not built on a two-state table");
        }
        return transition;
    }

    /** Returns the rule as a decision diagram. Call it only if the rule's definition is a {@link BlockRule}. */
    public Diagram diagram() {
        Diagram known = diagram;
        if (known == null) {
            diagram = known = ((BlockRule) rule).toDiagram();
        }
        return known;
    }

    public boolean isBackgroundAlive(long generation) {
        return (generation & 1) == 0 ? liveWhenEven : liveWhenOdd;
    }

    public boolean isDeterministic() {
        return rule.isDeterministic();
    }

    /**
     * Whether engines must expect births in empty space, as under a B0 rule (birth with no live neighbours) on a finite
     * board. For infinite space this returns false: when empty space comes alive there, engines store the dead cells
     * instead of the live ones.
     */
    public boolean fillsEmptySpace() {
        return rule.fillsEmptySpace() && !liveWhenOdd;
    }
}
