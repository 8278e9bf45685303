package dev.lifekit.examples;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Universe;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Asks, on every core, under which rules the glider flies as it does in Life. It tries the 512 rules that have births with
 * three neighbours alone. Each task has a universe of its own, and all share the immutable patterns.
 */
public final class RuleSweep {
    private static final int COUNTS = 9;
    private static final int PERIOD = 4;
    private static final Pattern ONE_PERIOD_LATER = Patterns.GLIDER.translate(1, 1);

    private RuleSweep() {}

    public static void main(String[] args) {
        List<LifeRule> rules =
                IntStream.range(0, 1 << COUNTS).mapToObj(RuleSweep::rule).toList();
        List<LifeRule> found =
                rules.parallelStream().filter(RuleSweep::carriesTheGlider).toList();
        System.out.println("The glider flies under " + found.size() + " of " + rules.size() + " rules:");
        found.forEach(System.out::println);
    }

    /** Returns the rule under which a cell survives with n neighbours if bit n is set. */
    private static LifeRule rule(int bits) {
        Set<Integer> survival = IntStream.range(0, COUNTS)
                .filter(count -> (bits >> count & 1) == 1)
                .boxed()
                .collect(Collectors.toSet());
        return LifeRule.of(Set.of(3), survival);
    }

    private static boolean carriesTheGlider(LifeRule rule) {
        Universe universe =
                Universe.builder().rule(rule).pattern(Patterns.GLIDER).build();
        universe.step(PERIOD);
        return universe.snapshot().equals(ONE_PERIOD_LATER);
    }
}
