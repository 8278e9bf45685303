package dev.lifekit.io.internal.picture;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The colours that were chosen for a picture, each as 0xRRGGBB. Their top eight bits have no meaning.
 *
 * @param states a colour for each state from 0, or an empty list if the user chose no colours
 * @param isForAnyStates whether only a dead and a live colour were given; other states then get shades between the two
 * @param grid the colour of grid lines, if there are any
 */
public record PictureColours(List<Integer> states, boolean isForAnyStates, OptionalInt grid) {
    public static final PictureColours UNCHOSEN = new PictureColours(List.of(), true, OptionalInt.empty());

    private static final List<Integer> BLACK_ON_WHITE = List.of(0xFFFFFF, 0x000000);

    public PictureColours withGrid(int colour) {
        return new PictureColours(states, isForAnyStates, OptionalInt.of(colour));
    }

    /**
     * Returns a colour for each state of a rule. If the user chose none, the rule's own palette is used if it has one.
     */
    int[] coloursFor(LifeRule rule) {
        return states.isEmpty() && rule.hasOwnPalette() ? rule.palette() : coloursFor(rule.stateCount());
    }

    /** Returns a colour for each state up to the highest that {@code pattern} uses. */
    int[] coloursFor(Pattern pattern) {
        return coloursFor(Math.max(2, Internals.layersOf(pattern).highestState() + 1));
    }

    private int[] coloursFor(int stateCount) {
        List<Integer> chosen = states.isEmpty() ? BLACK_ON_WHITE : states;
        if (!isForAnyStates && chosen.size() < stateCount) {
            throw new IllegalArgumentException(
                    "The palette has " + chosen.size() + " colours, but there are " + stateCount + " states");
        }
        return IntStream.range(0, stateCount)
                .map(state -> isForAnyStates && state > 1
                        ? shade(chosen.get(1), chosen.get(0), (state - 1.0) / stateCount)
                        : chosen.get(state))
                .toArray();
    }

    private static int shade(int from, int to, double part) {
        int blend = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            blend |= (int) Math.round((1 - part) * (from >> shift & 0xFF) + part * (to >> shift & 0xFF)) << shift;
        }
        return blend;
    }
}
