package dev.lifekit.cli;

import dev.lifekit.Universe;
import dev.lifekit.cli.terminal.TerminalScreen;
import dev.lifekit.cli.window.WindowScreen;
import dev.lifekit.io.PatternFile;
import dev.lifekit.viewer.Scenes;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The main command. {@code life PATTERN N} runs a pattern for N generations, and {@code life PATTERN} shows it in a
 * window or the terminal.
 */
@Command(
        name = "life",
        customSynopsis = {
            "life PATTERN N [OPTIONS]        run N generations and print the result",
            "       life PATTERN [OPTIONS]          watch it, in a window or the terminal",
            "       life identify PATTERN           say what it is and what it leaves",
            "       life census --soups N           count what random soups leave",
            "       life render PATTERN N -o FILE   draw a PNG or a GIF",
            "       life list [WORD]                list the built-in patterns and rules",
            "The last four have a --help of their own.",
            ""
        },
        footer = {
            "",
            "Examples:",
            "  life gosper-gun",
            "  life acorn 5206 --summary",
            "  life gosper-gun 2^100 -o far.mc",
            "  life glider 32 --topology torus:8x8 --format map"
        })
final class LifeCommand implements Callable<Integer> {
    enum Mode {
        GUI,
        GRID,
        CONSOLE
    }

    private final StandardStreams streams;

    @Mixin
    private final PatternOptions pattern = new PatternOptions();

    @Parameters(
            index = "1",
            arity = "0..1",
            hideParamSyntax = true,
            paramLabel = "N",
            description = "How many generations, such as 1000, 1e12 or 2^100. The limit is 1e1000.")
    private @Nullable BigInteger generations;

    @Mixin
    private final OutputOptions output = new OutputOptions();

    @Mixin
    private final EngineOptions engine = new EngineOptions();

    @Option(
            names = "--mode",
            paramLabel = "M",
            description = "Watch in a window (gui, the default), a window with grid lines (grid) or the terminal"
                    + " (console).")
    private @Nullable Mode mode;

    @Option(names = "--verbose", description = "Say on standard error which backend and kernel ran, and why.")
    private boolean verbose;

    @Option(names = "--version", versionHelp = true, description = "Print the version.")
    @SuppressWarnings("UnusedVariable") // picocli prints the version itself, so we never read this field
    private boolean version;

    LifeCommand(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        if (generations == null) {
            watch();
        } else {
            run(generations);
        }
        return 0;
    }

    private void run(BigInteger count) throws IOException {
        if (mode != null) {
            throw new UsageException("--mode is for watching, so leave out N");
        }
        output.check();
        PatternFile input = pattern.load(streams);
        Optional<Path> checkpoint = output.checkpoint();
        if (checkpoint.isPresent()) {
            new CheckpointedRun(checkpoint.get(), input, count, streams, System::nanoTime)
                    .run(engine, universe -> report(input, universe));
        } else {
            Universe universe = engine.build(input);
            ProgressBar.step(universe, count, streams);
            report(input, universe);
        }
    }

    private void report(PatternFile input, Universe universe) throws IOException {
        if (verbose) {
            streams.tell(engine.explain(universe));
        }
        output.write(input, universe, streams);
    }

    private void watch() throws IOException, InterruptedException, ExecutionException {
        String source = pattern.source();
        if (output.isAnyGiven() || verbose) {
            throw new UsageException("Missing N: give a number of generations after PATTERN, or 0 for it as it is");
        }
        PatternFile loaded = pattern.load(streams);
        PatternFile scene = source.equals("-") ? loaded : Scenes.named(loaded, source);
        if (mode != Mode.CONSOLE && WindowScreen.hasDisplay()) {
            WindowScreen.watch(scene, pattern.reader(), engine::build, mode == Mode.GRID);
        } else {
            TerminalScreen.watch(scene, pattern.reader(), engine::build);
        }
    }
}
