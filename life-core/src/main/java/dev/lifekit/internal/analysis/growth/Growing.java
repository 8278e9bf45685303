package dev.lifekit.internal.analysis.growth;

import dev.lifekit.internal.analysis.objects.Part;
import java.util.List;

/**
 * A universe that grows steadily, as it is when that is recognised.
 *
 * @param machines those that grow. There are none if the universe has turned out only to repeat. Heads that keep pace with
 *     each other are one machine.
 * @param debris the parts that are neither in a head nor in the unbroken trail of its output
 * @param proved whether this goes on for ever, and not only as far as the search's limit
 */
public record Growing(List<Machine> machines, List<Part> debris, boolean proved) {}
