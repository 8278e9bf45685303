package dev.lifekit.internal.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntSupplier;

/**
 * Works out the odds of each state that a user's rule function can return for one 3x3 block. No random number is drawn.
 * Instead the function is called once for each series of answers that its calls of {@code chance} could get, as in a
 * depth-first search. The chance of a series is the product of the chances of its answers.
 */
final class ChanceExplorer {
    /** The most times that the user's function may call {@code chance} for one cell. This stops an endless loop. */
    private static final int MOST_QUESTIONS = 1024;

    private final double[] chances = new double[MOST_QUESTIONS];
    private final boolean[] answers = new boolean[MOST_QUESTIONS];
    private int asked; // how often the user's function has called chance during its current run
    private int planned; // how many calls of block.chance(p), in this run of the user's rule, have preset answers

    /**
     * Returns true or false when the user's rule function calls {@code block.chance(p)}. The answer is the one planned
     * for this call by {@link #planNextAnswers}, or true if none is planned. A chance of 0 or 1 always gets its only
     * possible answer.
     */
    boolean answer(double chance) {
        if (!(chance >= 0 && chance <= 1)) {
            throw new IllegalArgumentException("a chance is from 0 to 1, not " + chance);
        }
        if (chance == 0 || chance == 1) {
            return chance == 1;
        }
        if (asked == MOST_QUESTIONS) {
            throw new IllegalArgumentException(
                    "it can call chance more than the limit of " + MOST_QUESTIONS + " times for one cell");
        }
        if (asked >= planned) {
            chances[asked] = chance;
            answers[asked] = true;
        }
        return answers[asked++];
    }

    /**
     * Prepares for a new 3x3 block. The caller then runs the user's function once, and calls {@link #oddsAfter} if
     * {@link #wasAsked} is true.
     */
    void begin() {
        asked = planned = 0;
    }

    /** Whether the last result of the user's function depended on chance. */
    boolean wasAsked() {
        return asked > 0;
    }

    /**
     * Returns the odds of each state that the user's rule function can return for one 3x3 block. The caller has already
     * run the function once and got {@code firstState}. This reruns it for every other way that its calls of
     * {@code chance} could turn out.
     */
    Odds oddsAfter(int firstState, IntSupplier function) {
        TreeMap<Integer, Double> chanceOfState = new TreeMap<>();
        chanceOfState.put(firstState, chanceOfAnswers());
        while (planNextAnswers()) {
            int state = function.getAsInt();
            chanceOfState.merge(state, chanceOfAnswers(), Double::sum);
        }
        List<Odds.Share> shares = new ArrayList<>();
        long left = Odds.CERTAIN;
        for (Map.Entry<Integer, Double> each : chanceOfState.descendingMap().entrySet()) {
            boolean isLast = each.getKey().equals(chanceOfState.firstKey());
            long chance = isLast ? left : Math.min(left, Math.round(each.getValue() * Odds.CERTAIN));
            if (chance > 0) {
                shares.add(new Odds.Share(each.getKey(), chance));
                left -= chance;
            }
        }
        return new Odds(shares);
    }

    private double chanceOfAnswers() {
        double product = 1;
        for (int i = 0; i < asked; i++) {
            product *= answers[i] ? chances[i] : 1 - chances[i];
        }
        return product;
    }

    /**
     * Chooses what {@code block.chance(p)} will return at each call during the next run of the user's rule function.
     * The answers repeat those of the last run up to its last "true", which becomes "false". Returns false if every
     * series of answers has been tried.
     */
    private boolean planNextAnswers() {
        planned = asked;
        asked = 0;
        while (planned > 0 && !answers[planned - 1]) {
            planned--;
        }
        if (planned > 0) {
            answers[planned - 1] = false;
        }
        return planned > 0;
    }
}
