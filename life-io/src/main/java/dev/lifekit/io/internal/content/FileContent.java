package dev.lifekit.io.internal.content;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import java.math.BigInteger;

/** Everything that a pattern file says, whatever its format. Coordinates are those of a universe: a board starts at (0, 0). */
public record FileContent(Pattern pattern, LifeRule rule, Topology topology, BigInteger generation, Notes notes) {
    public FileContent withNotes(Notes changed) {
        return new FileContent(pattern, rule, topology, generation, changed);
    }
}
