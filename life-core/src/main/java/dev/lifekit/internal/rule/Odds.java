package dev.lifekit.internal.rule;

import java.util.List;

/**
 * The states that a cell may have in the next generation, with the chance of each. A chance is stored as a long, in
 * units of 10<sup>-15</sup>. That hides the rounding errors of doubles, so a chance of 1 - 0.8 equals a chance of 0.2.
 *
 * @param shares the possible states, highest first. Their chances are positive and add up to {@link #CERTAIN}.
 */
public record Odds(List<Share> shares) {
    /** The number of decimal places that a chance has. */
    public static final int DECIMALS = 15;

    public static final long CERTAIN = 1_000_000_000_000_000L;

    public record Share(int state, long chance) {}

    public Odds {
        shares = List.copyOf(shares);
    }

    static Odds certainly(int state) {
        return new Odds(List.of(new Share(state, CERTAIN)));
    }

    public boolean isCertain() {
        return shares.size() == 1;
    }

    /** Returns the chance, from 0 to 1, that the next state is {@code state} or a higher one. */
    public double chanceOfAtLeast(int state) {
        long sum = 0;
        for (Share share : shares) {
            sum += share.state >= state ? share.chance : 0;
        }
        return (double) sum / CERTAIN;
    }
}
