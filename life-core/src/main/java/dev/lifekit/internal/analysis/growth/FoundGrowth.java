package dev.lifekit.internal.analysis.growth;

import dev.lifekit.internal.analysis.objects.Part;
import java.util.List;

/**
 * What was found in a universe that grows steadily, at the generation when the growth was recognised.
 *
 * @param machines the guns, puffers and rakes. There are none if the universe has turned out only to repeat. All those
 *     with the same velocity count as one machine.
 * @param debris the other parts, such as ash left from the start, or early gliders that are not in a gun's unbroken
 *     stream
 * @param proved whether the growth is proved to go on for ever. If not, it was observed up to the search's limit.
 */
public record FoundGrowth(List<Machine> machines, List<Part> debris, boolean proved) {}
