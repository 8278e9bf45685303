package dev.lifekit.internal.analysis.soup;

import java.util.List;

/**
 * A soup that grows steadily. Objects are given by their apgcodes.
 *
 * @param debris all that it leaves apart from its growers and their output, which holds for ever only if {@code proved}
 */
public record GrowingSoup(List<Grower> growers, List<String> debris, boolean proved) {
    /** A gun, puffer or rake. In each period it moves by {@code shift}, given as a cell, and puts out {@code output}. */
    public record Grower(long period, long shift, List<String> output) {}
}
