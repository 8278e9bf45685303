package dev.lifekit.internal.analysis.soup;

import java.util.List;

/**
 * A soup that grows steadily. Objects are given by their apgcodes.
 *
 * @param debris the objects that it leaves, apart from its machines and their output. They are certain to stay
 *     undisturbed only if the growth is {@code proved}.
 */
public record GrowingSoup(List<MachineSummary> machines, List<String> debris, boolean proved) {
    /**
     * A gun, puffer or rake. In each period it emits {@code output}, and moves by {@code shift}, packed as in {@code
     * Cells}.
     */
    public record MachineSummary(long period, long shift, List<String> output) {}
}
