package dev.lifekit.io.internal.format;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The options that decide how the rule named in a file is found and interpreted.
 *
 * @param folders where {@code NAME.rule} is looked for, in this order
 * @param keepsMarkings whether a History rule such as LifeHistory keeps its seven states, or is reduced to live and
 *     dead
 */
public record RuleOptions(List<Path> folders, boolean keepsMarkings) {
    public RuleOptions withFolder(Path folder) {
        return new RuleOptions(
                Stream.concat(folders.stream(), Stream.of(folder)).toList(), keepsMarkings);
    }
}
