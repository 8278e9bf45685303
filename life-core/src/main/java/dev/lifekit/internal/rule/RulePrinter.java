package dev.lifekit.internal.rule;

import static dev.lifekit.internal.rule.Neighbourhood.BLOCKS;
import static dev.lifekit.internal.rule.Neighbourhood.CENTRE;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a rule in the simplest notation that can express it. */
final class RulePrinter {
    /**
     * Stands for all the 3x3 blocks that a notation writes in the same way: those with this centre, this number of live
     * neighbours, and this letter for their arrangement (the "a" in B2a).
     */
    private record Case(int centre, int count, char letter) {}

    private final Map<Case, Double> chances = new HashMap<>();
    private final Neighbourhood neighbourhood;
    private final boolean lettered;

    private RulePrinter(Neighbourhood neighbourhood, boolean lettered) {
        this.neighbourhood = neighbourhood;
        this.lettered = lettered;
    }

    static String print(RuleTable rule) {
        RulePrinter printer = simplestFor(rule);
        if (printer == null) {
            return WolframNumbers.nameOf(rule).orElseGet(() -> MapNotation.print(rule, Neighbourhood.MOORE));
        }
        return printer.text() + (rule.isDeterministic() ? "" : "~" + rule.seed());
    }

    /** Prints a Generations rule as Golly does, with survival first, as in {@code 345/2/4}. */
    static String printGenerations(RuleTable rule, int stateCount) {
        RulePrinter printer = simplestFor(rule);
        if (printer == null) {
            return MapNotation.print(rule, Neighbourhood.MOORE) + "/" + stateCount;
        }
        return printer.half(CENTRE) + "/" + printer.half(0) + "/" + stateCount + printer.neighbourhood.suffix();
    }

    /**
     * Prints the rule in the simplest notation for the given neighbourhood, which must include every cell that the rule
     * reads.
     */
    static String printWithin(RuleTable rule, Neighbourhood neighbourhood) {
        RulePrinter printer = new RulePrinter(neighbourhood, !onlyCounts(rule, neighbourhood));
        return printer.holds(rule) ? printer.text() : MapNotation.print(rule, neighbourhood);
    }

    static boolean onlyCounts(RuleTable rule, Neighbourhood neighbourhood) {
        return new RulePrinter(neighbourhood, false).holds(rule);
    }

    /**
     * Returns a printer for the simplest notation that can express the rule, or null if it needs MAP. Hexagonal letters
     * are not tried, because Golly reads such rules only as MAP.
     */
    private static @Nullable RulePrinter simplestFor(RuleTable rule) {
        for (Neighbourhood neighbourhood : Neighbourhood.values()) {
            RulePrinter counts = new RulePrinter(neighbourhood, false);
            if (counts.holds(rule)) {
                return counts;
            }
        }
        RulePrinter hensel = new RulePrinter(Neighbourhood.MOORE, true);
        return hensel.holds(rule) ? hensel : null;
    }

    private boolean holds(RuleTable rule) {
        for (int block = 0; block < BLOCKS; block++) {
            Case key = new Case(
                    block & CENTRE, neighbourhood.count(block), lettered ? neighbourhood.letterOf(block) : Hensel.NONE);
            Double earlier = chances.put(key, rule.chanceOfLife(block));
            if (earlier != null && earlier != rule.chanceOfLife(block)) {
                return false;
            }
        }
        return true;
    }

    private String text() {
        return "B" + half(0) + "/S" + half(CENTRE) + neighbourhood.suffix();
    }

    private String half(int centre) {
        StringBuilder text = new StringBuilder();
        for (int count = 0; count <= neighbourhood.size(); count++) {
            double chance = chance(centre, count, Hensel.NONE);
            if (chance > 0) {
                text.append(count).append(chance < 1 ? "(" + decimal(chance) + ")" : "");
            } else if (lettered) {
                text.append(withLetters(centre, count));
            }
        }
        return text.toString();
    }

    private String withLetters(int centre, int count) {
        StringBuilder kept = new StringBuilder();
        StringBuilder dropped = new StringBuilder("-");
        String letters = neighbourhood.letters(count);
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            (chance(centre, count, letter) > 0 ? kept : dropped).append(letter);
        }
        if (kept.length() == 0) {
            return "";
        }
        return count + (dropped.length() == 1 ? "" : (dropped.length() < kept.length() ? dropped : kept).toString());
    }

    private double chance(int centre, int count, char letter) {
        return chances.getOrDefault(new Case(centre, count, letter), 0.0);
    }

    /**
     * Prints a number with the fewest digits that parse back to it. Double.toString is not suitable: it differs between
     * JDKs, and uses exponents.
     */
    private static String decimal(double value) {
        for (int digits = 1; ; digits++) {
            BigDecimal rounded = new BigDecimal(value).round(new MathContext(digits));
            if (rounded.doubleValue() == value) {
                return rounded.toPlainString();
            }
        }
    }
}
