package dev.lifekit.cli;

import dev.lifekit.LifeRule;
import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import dev.lifekit.cli.support.Scenes;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** PATTERN and the options that change its rule and board, for any command to mix in. */
final class PatternOptions {
    // Optional to picocli, so that the complaint can say what a PATTERN is.
    @Parameters(
            index = "0",
            arity = "0..1",
            hideParamSyntax = true,
            paramLabel = "PATTERN",
            description = "A file in any format, - for standard input, or a built-in name such as glider, acorn,"
                    + " r-pentomino or gosper-gun.")
    private @Nullable String source;

    @Option(
            names = "--rule",
            paramLabel = "R",
            description = "Use this rule, such as B36/S23 or HighLife, and not the file's.")
    private @Nullable LifeRule rule;

    @Option(
            names = "--topology",
            paramLabel = "T",
            description = "Centre the pattern on this board: plane, bounded:64x48, torus:64x48 or a Golly suffix"
                    + " such as K64*,48.")
    private @Nullable Topology topology;

    /** Returns PATTERN as it was typed. */
    String source() {
        if (source == null) {
            throw new UsageException("Missing PATTERN: a file, - or a built-in name such as acorn");
        }
        return source;
    }

    /** Reads the pattern and applies the options to it. */
    PatternFile load(Streams streams) throws IOException {
        PatternFile file = source().equals("-") ? PatternFiles.read(streams.in()) : find(source());
        file.warnings().forEach(streams::tell);
        file = rule == null ? file : file.withRule(rule);
        if (topology == null) {
            return file;
        }
        return isPlacedOn(topology, file) ? file.withTopology(topology) : Scenes.centred(file, topology);
    }

    /** An ordinary program's grid or list counts from the corner of its board, so its cells stay put if they are on it. */
    private static boolean isPlacedOn(Topology board, PatternFile file) {
        return switch (file.format()) {
            case GRID, CSV, JSON, PBM, CELL_LIST ->
                board.bounds().contains(file.pattern().bounds());
            default -> false;
        };
    }

    /** A file wins over a built-in pattern of the same name, but a folder does not. */
    private static PatternFile find(String name) throws IOException {
        Path path = Path.of(name);
        if (!Files.exists(path) || Files.isDirectory(path)) {
            PatternFile builtIn = Patterns.named(name).map(PatternFile::of).orElse(null);
            if (builtIn != null) {
                return builtIn;
            }
        }
        try {
            return PatternFiles.read(path);
        } catch (NoSuchFileException missing) {
            boolean looksLikePath = name.contains(".") || path.getParent() != null;
            throw looksLikePath
                    ? missing
                    : new IOException(
                            name + ": no such file, and the built-in patterns are "
                                    + String.join(", ", Patterns.names()),
                            missing);
        }
    }
}
