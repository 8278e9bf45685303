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
    private int planned; // how many answers to chance were fixed before the current run of the function

    /** Answers one call of {@code chance} by the user's function. */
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

    /** Returns the odds of each result of the user's function, given that its first run returned {@code firstState}. */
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
     * Plans the next series of answers to {@code chance}: the last "true" becomes "false", and the answers after it are
     * dropped. Returns false if every series has been tried.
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
