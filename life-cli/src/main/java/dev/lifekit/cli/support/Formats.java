package dev.lifekit.cli.support;

import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFormat;
import dev.lifekit.io.PatternFormat.Detail;
import dev.lifekit.viewer.Text;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Finds file formats by the names that the user gives, and describes what a format cannot hold. */
public final class Formats {
    private Formats() {}

    /** Finds a format that can be written, by its name or its extension. */
    public static PatternFormat parse(String text) {
        String name = text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
        List<PatternFormat> writable = Arrays.stream(PatternFormat.values())
                .filter(PatternFormat::isWritable)
                .toList();
        return PatternFormat.forPath(Path.of("file." + name)).orElseGet(() -> Messages.constantNamed(text, writable));
    }

    /** Returns the format that a file's name asks for, or throws {@link IllegalArgumentException}. */
    public static PatternFormat forPath(Path path) {
        return PatternFormat.forPath(path)
                .orElseThrow(() -> new IllegalArgumentException("Cannot tell a format from the name " + path
                        + "; end it in .rle, .cells, .lif, .mc, .offset, .map, .csv, .json or .pbm"));
    }

    /**
     * Returns the format that the extension of {@code path} stands for. Two formats share .lif: Life 1.06 is chosen,
     * unless only Life 1.05 can hold some detail of the pattern {@code file}, such as its rule.
     */
    public static PatternFormat forPath(Path path, PatternFile file) {
        return PatternFormat.forPath(path, file).orElseGet(() -> forPath(path));
    }

    /** Returns a sentence that says which details the format cannot hold, or nothing if {@code losses} is empty. */
    public static Optional<String> describeLosses(PatternFormat format, Set<Detail> losses) {
        List<String> names = losses.stream()
                .map(detail -> detail == Detail.TOPOLOGY ? "board" : Text.nameOf(detail))
                .toList();
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of("The " + Text.nameOf(format) + " format cannot hold the " + Messages.anyOf(names));
    }
}
