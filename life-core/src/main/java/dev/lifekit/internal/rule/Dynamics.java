package dev.lifekit.internal.rule;

import static dev.lifekit.internal.rule.Neighbourhood.FULL;

/**
 * A rule as engines run it. A finite board runs the rule's plain definition. Where space is infinite, B0 would fill it, so
 * engines store only the cells unlike the background, and empty space stays empty.
 */
public final class Dynamics {
    private final RuleTable rule;
    private final boolean liveWhenEven;
    private final boolean liveWhenOdd;
    private final Transition fromEven;
    private final Transition fromOdd;

    /** Throws {@link IllegalArgumentException} with the cause if the rule has no meaning in infinite space. */
    public Dynamics(RuleTable rule, boolean finite) {
        boolean background = !finite && rule.chanceOfLife(0) > 0;
        if (background && !(rule.isCertain(0) && rule.isCertain(FULL))) {
            throw new IllegalArgumentException("it leaves empty space to chance, so infinitely many cells would change"
                    + " at once; use a finite board");
        }
        this.rule = rule;
        liveWhenOdd = background;
        liveWhenEven = background && rule.chanceOfLife(FULL) == 1;
        fromEven = new Transition(rule, liveWhenEven, liveWhenOdd);
        fromOdd = liveWhenEven == liveWhenOdd ? fromEven : new Transition(rule, liveWhenOdd, liveWhenEven);
    }

    /** The step that leaves {@code generation}. */
    public Transition at(long generation) {
        return (generation & 1) == 0 ? fromEven : fromOdd;
    }

    public boolean isBackgroundAlive(long generation) {
        return (generation & 1) == 0 ? liveWhenEven : liveWhenOdd;
    }

    public boolean isDeterministic() {
        return rule.isDeterministic();
    }

    /** Whether stored cells can appear far from any other. That happens only on finite boards. */
    public boolean fillsEmptySpace() {
        return rule.chanceOfLife(0) > 0 && !liveWhenOdd;
    }
}
