package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.rule.Definition;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.rule.Generations;
import dev.lifekit.internal.rule.MarkingRule;
import dev.lifekit.internal.rule.range.LongRange;

/** Checks that analysis supports a rule. Each method throws {@link IllegalArgumentException} if it does not. */
public final class RuleChecks {
    private RuleChecks() {}

    /** Refuses a probabilistic rule, because under such a rule nothing is sure to repeat. */
    public static void requireCycles(Dynamics rule) {
        if (!rule.isDeterministic()) {
            throw new IllegalArgumentException("Cannot analyse rule "
                    + rule.rule().notation() + ": it is probabilistic, so nothing is sure to repeat");
        }
    }

    /**
     * Refuses a rule under which cells cannot be split into objects: any rule that is probabilistic or not Life-like.
     */
    public static void requireObjects(Dynamics rule) {
        requireCycles(rule);
        if (rule.rule() instanceof MarkingRule marked) {
            throw new IllegalArgumentException("Cannot tell objects apart under " + nameOf(marked)
                    + " where cells may be in state " + Markings.BOUNDARY + ", which kills its neighbours");
        }
        if (!rule.isLifeLike()) {
            throw new IllegalArgumentException("Cannot tell objects apart under " + nameOf(rule.rule())
                    + ": that needs a Life-like rule, of two states and range 1");
        }
    }

    private static String nameOf(Definition rule) {
        if (rule instanceof LongRange) {
            // Leave this rule's notation out of the error message, because it may have millions of characters.
            return "a Larger than Life rule";
        }
        if (rule instanceof MarkingRule marked) {
            return (marked.isHistory() ? "the History rule " : "the Super rule ") + rule.notation();
        }
        return rule instanceof Generations
                ? "the Generations rule " + rule.notation()
                : "a rule from a rule file or a function";
    }
}
