package dev.lifekit.io.internal.format;

import dev.lifekit.LifeRule;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The options that decide how the rule named in a file is found and interpreted.
 *
 * @param folders where {@code NAME.rule} is looked for, in this order
 * @param chosen the rule to use in place of the file's own, or null
 */
public record RuleOptions(List<Path> folders, @Nullable LifeRule chosen) {
    public RuleOptions withFolder(Path folder) {
        return new RuleOptions(
                Stream.concat(folders.stream(), Stream.of(folder)).toList(), chosen);
    }
}
