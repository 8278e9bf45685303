package dev.lifekit.internal.rule;

import static dev.lifekit.internal.rule.Neighbourhood.FULL;

import org.jspecify.annotations.Nullable;

/**
 * A rule as engines run it. A finite board runs the rule's plain definition. Where space is infinite, B0 would fill it, so
 * engines store only the cells unlike the background, and empty space stays empty.
 */
public final class Dynamics {
    private final Definition rule;
    private final boolean liveWhenEven;
    private final boolean liveWhenOdd;
    private final @Nullable Transition fromEven;
    private final @Nullable Transition fromOdd;

    // Worked out on first use. A race computes equal values twice.
    private volatile @Nullable Diagram diagram;

    /** Throws {@link IllegalArgumentException} with the cause if the rule has no meaning in infinite space. */
    public Dynamics(Definition rule, boolean finite) {
        this.rule = rule;
        RuleTable table = twoStateTable(rule);
        liveWhenOdd = !finite && rule.fillsEmptySpace();
        if (liveWhenOdd && (table == null || !table.isCertain(0) || !table.isCertain(FULL))) {
            throw new IllegalArgumentException(
                    (table == null ? "it fills empty space" : "it leaves empty space to chance")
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
        return rule instanceof Marked marked ? marked.table() : null;
    }

    /** The rule itself, whose class tells its family. */
    public Definition rule() {
        return rule;
    }

    /** Whether the rule has two states and sees 3x3, so that {@link #at} is all there is to it. */
    public boolean isLifeLike() {
        return rule instanceof RuleTable;
    }

    public int stateCount() {
        return rule.stateCount();
    }

    public int range() {
        return rule.range();
    }

    /** The two-state step that leaves {@code generation}: of a Life-like rule, or the one inside Generations, History or Super. */
    public Transition at(long generation) {
        Transition transition = (generation & 1) == 0 ? fromEven : fromOdd;
        if (transition == null) {
            throw new IllegalStateException("The rule is not built on a two-state table");
        }
        return transition;
    }

    /** The diagram of the rule, which must be a {@link BlockRule}: of range 1, and not Life-like. */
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

    /** Whether stored cells can appear far from any other. That happens only on finite boards. */
    public boolean fillsEmptySpace() {
        return rule.fillsEmptySpace() && !liveWhenOdd;
    }
}
