package dev.lifekit.internal.analysis.soup;

import dev.lifekit.internal.analysis.growth.MachineSummary;
import java.util.List;

/**
 * A soup that grows steadily. Objects are given by their apgcodes.
 *
 * @param debris the objects that it leaves, apart from its guns, puffers and rakes and their output. They are certain
 *     to stay undisturbed only if the growth is {@code proved}.
 */
public record GrowingSoup(List<MachineSummary> machines, List<String> debris, boolean proved) {}
