package dev.lifekit.internal.rule;

import static dev.lifekit.internal.rule.Neighbourhood.BLOCKS;
import static dev.lifekit.internal.rule.Neighbourhood.CENTRE;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.Map;

/** Writes a rule in the simplest notation that can hold it. */
public final class RulePrinter {
    /** The blocks that a notation cannot tell apart. */
    private record Case(int centre, int count, char letter) {}

    private final Map<Case, Double> chances = new HashMap<>();
    private final Neighbourhood neighbourhood;
    private final boolean lettered;

    private RulePrinter(Neighbourhood neighbourhood, boolean lettered) {
        this.neighbourhood = neighbourhood;
        this.lettered = lettered;
    }

    public static String print(RuleTable rule) {
        for (Neighbourhood neighbourhood : Neighbourhood.values()) {
            RulePrinter counts = new RulePrinter(neighbourhood, false);
            if (counts.holds(rule)) {
                return counts.text() + (rule.isDeterministic() ? "" : "~" + rule.seed());
            }
        }
        RulePrinter hensel = new RulePrinter(Neighbourhood.MOORE, true);
        return hensel.holds(rule) ? hensel.text() : MapNotation.print(rule);
    }

    private boolean holds(RuleTable rule) {
        for (int block = 0; block < BLOCKS; block++) {
            Case key = new Case(
                    block & CENTRE, neighbourhood.count(block), lettered ? Hensel.letterOf(block) : Hensel.NONE);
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
        String letters = Hensel.letters(count);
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

    /** The fewest digits that read back the same. Double.toString differs between JDKs, and uses exponents. */
    private static String decimal(double value) {
        for (int digits = 1; ; digits++) {
            BigDecimal rounded = new BigDecimal(value).round(new MathContext(digits));
            if (rounded.doubleValue() == value) {
                return rounded.toPlainString();
            }
        }
    }
}
