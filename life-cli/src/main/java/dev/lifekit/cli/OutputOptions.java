package dev.lifekit.cli;

import dev.lifekit.Bounds;
import dev.lifekit.Universe;
import dev.lifekit.cli.support.Formats;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import dev.lifekit.io.PatternFormat;
import dev.lifekit.io.PatternFormat.Detail;
import dev.lifekit.viewer.Scenes;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where the result of a run is written, and in what format. */
final class OutputOptions {
    @Option(names = "--summary", description = "Print one line instead: generation, population and bounds.")
    private boolean summary;

    @Option(
            names = "--format",
            paramLabel = "F",
            description =
                    "Write rle, plaintext, life-105, life-106, macrocell, offset-header, map, grid, csv, json, pbm"
                            + " or cell-list. The default is the layout of the input.")
    private @Nullable PatternFormat format;

    @Option(
            names = "-o",
            paramLabel = "FILE",
            description = "Write the result to FILE, in the format of its extension: rle, cells, lif, mc, offset, map,"
                    + " csv, json or pbm, with or without gz after it. A long run keeps FILE.checkpoint, from which the"
                    + " same command goes on if it is stopped.")
    private @Nullable Path file;

    boolean isAnyGiven() {
        return summary || format != null || file != null;
    }

    /** Checks the options before the run starts, so that a mistake is not found only after a long run. */
    void check() throws IOException {
        if (summary && format != null && file == null) {
            throw new UsageException("--summary prints no cells, so leave out --format or give -o FILE");
        }
        if (file != null) {
            if (file.toString().equals("-")) {
                throw new UsageException("Leave out -o to print to standard output");
            }
            try {
                if (format == null) {
                    Formats.forPath(file);
                }
            } catch (IllegalArgumentException unknown) {
                throw new UsageException(unknown.getMessage() + ", or give --format");
            }
            requirePlaceFor(file);
        }
    }

    /** Returns the path of the run's checkpoint, or nothing if the result goes to a stream, a device or a pipe. */
    Optional<Path> checkpoint() {
        if (file == null || (Files.exists(file) && !Files.isRegularFile(file))) {
            return Optional.empty();
        }
        // Recognise streams such as /dev/stdout by name. If the shell has redirected such a stream to a file,
        // Files.isRegularFile takes it for an ordinary file.
        boolean isStream = file.toAbsolutePath().toString().matches("/dev/std(out|err)|/(dev|proc/[^/]+)/fd/\\d+");
        return isStream ? Optional.empty() : Optional.of(file.resolveSibling(file.getFileName() + ".checkpoint"));
    }

    static void requirePlaceFor(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "is a folder");
        }
        Path folder = file.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            throw new FileSystemException(folder.toString(), null, "no such folder");
        }
    }

    /**
     * Writes the present cells of {@code universe} as a pattern file, which keeps the name and comments of
     * {@code input}. With --summary, it prints the generation, population and bounds, and writes the cells only if the
     * user named an output file.
     */
    void write(PatternFile input, Universe universe, StandardStreams streams) throws IOException {
        if (file != null || !summary) {
            writeCells(Scenes.updated(input, universe), streams);
        }
        if (summary) {
            streams.println("generation=" + universe.exactGeneration() + " population=" + universe.exactPopulation()
                    + " bounds=" + boundsOf(universe));
        }
    }

    private void writeCells(PatternFile result, StandardStreams streams) throws IOException {
        PatternFormat chosen = formatFor(result);
        if (file == null && format == null) {
            PatternFiles.write(result, streams.out());
        } else if (file == null) {
            PatternFiles.write(result, streams.out(), chosen);
        } else {
            PatternFiles.write(result, file, chosen);
        }
        Set<Detail> losses = new TreeSet<>(chosen.losses(result));
        if (file == null && format == null) {
            // The user did not choose the output format, so warn only if it loses the rule, the topology or the states.
            // A warning about a lesser loss, such as the generation number, could appear on every run.
            losses.retainAll(Set.of(Detail.RULE, Detail.TOPOLOGY, Detail.STATES));
        }
        Formats.describeLosses(chosen, losses).ifPresent(streams::tell);
    }

    private PatternFormat formatFor(PatternFile result) {
        if (format != null) {
            return format;
        }
        if (file != null) {
            return Formats.forPath(file, result);
        }
        PatternFormat input = result.format();
        return input.isWritable() && !input.losses(result).contains(Detail.STATES) ? input : PatternFormat.RLE;
    }

    private static String boundsOf(Universe universe) {
        try {
            Bounds box = universe.bounds();
            return box.x() + "," + box.y() + "," + box.width() + "," + box.height();
        } catch (ArithmeticException beyondRange) {
            return "beyond-range";
        }
    }
}
