package dev.lifekit.cli;

import dev.lifekit.Bounds;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life render} draws one generation as a PNG, or a run as a GIF. */
@Command(
        name = "life render",
        customSynopsis = "life render PATTERN N -o FILE [OPTIONS]",
        description = "Draw generation N as a PNG, or N generations as a looping GIF.")
final class RenderCommand implements Callable<Integer> {
    /**
     * The library's limit on the frames of a GIF. It is checked here too, so that the refusal comes before the run and
     * not after it.
     */
    private static final int MOST_FRAMES = 100_000;

    private static final int MARGIN = 2;

    private final StandardStreams streams;

    @Mixin
    private final PatternOptions pattern = new PatternOptions();

    @Parameters(
            index = "1",
            arity = "0..1",
            hideParamSyntax = true,
            paramLabel = "N",
            description = "How many generations. A GIF stops just before N, so a period of N loops smoothly.")
    private @Nullable BigInteger generations;

    @Option(names = "-o", paramLabel = "FILE", description = "The picture to write, with the extension png or gif.")
    private @Nullable Path file;

    @Option(names = "--skip", paramLabel = "G", description = "Run G generations first.")
    private BigInteger skipped = BigInteger.ZERO;

    @Option(names = "--step", paramLabel = "G", description = "Generations for each frame of a GIF. The default is 1.")
    private BigInteger step = BigInteger.ONE;

    @Option(names = "--fps", paramLabel = "F", description = "Frames a second, from 1 to 50. The default is 10.")
    private int framesPerSecond = 10;

    @Mixin
    private final PictureOptions pictureOptions = new PictureOptions();

    RenderCommand(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws IOException {
        String name = String.valueOf(file).toLowerCase(Locale.ROOT);
        if (generations == null || file == null || !(name.endsWith(".png") || name.endsWith(".gif"))) {
            throw new UsageException("Give PATTERN, N and -o with a name that ends in .png or .gif");
        }
        OutputOptions.requirePlaceFor(file);
        if (name.endsWith(".png")) {
            Universe universe = run(skipped.add(generations));
            Bounds area = pictureOptions.area().orElseGet(() -> areaOf(universe, 1));
            pictureOptions.pictureOf(area, universe.rule()).writePng(universe.snapshot(), file);
        } else {
            writeGif(framesFor(generations), file);
        }
        return 0;
    }

    private Universe run(BigInteger count) throws IOException {
        Universe universe = pattern.load(streams).toUniverseBuilder().build();
        ProgressBar.step(universe, count, streams);
        return universe;
    }

    private int framesFor(BigInteger count) {
        if (step.signum() == 0 || step.bitLength() >= Long.SIZE) {
            throw new UsageException("--step must be 1 or more, and less than 2^63");
        }
        BigInteger frames =
                count.add(step).subtract(BigInteger.ONE).divide(step).max(BigInteger.ONE);
        if (frames.compareTo(BigInteger.valueOf(MOST_FRAMES)) > 0) {
            throw new UsageException("A GIF has at most 100,000 frames; give a smaller N or a larger --step");
        }
        return frames.intValue();
    }

    private void writeGif(int frames, Path gif) throws IOException {
        UsageException.requireWithin("--fps", framesPerSecond, 1, 50);
        Universe universe = run(skipped);
        Bounds area = pictureOptions.area().orElseGet(() -> areaOf(universe, frames));
        try (ProgressBar bar = new ProgressBar(streams, BigInteger.valueOf(frames), "frames")) {
            pictureOptions
                    .pictureOf(area, universe.rule())
                    .withFrameTime(Duration.ofSeconds(1).dividedBy(framesPerSecond))
                    .withProgress(done -> bar.update(BigInteger.valueOf(done)))
                    .writeGif(universe, frames, step.longValue(), gif);
        }
    }

    /**
     * Returns the area to draw. Along a finite axis it is the whole board. Along an infinite axis it covers the live
     * cells in every frame of the GIF, which takes a trial run to find.
     */
    private Bounds areaOf(Universe universe, int frames) {
        Topology topology = universe.topology();
        if (topology.isFinite()) {
            return topology.bounds();
        }
        Bounds seen;
        try (ProgressBar bar = new ProgressBar(streams, BigInteger.valueOf(frames), "frames measured")) {
            seen = universe.bounds();
            Universe trial = frames > 1 ? universe.copy() : universe;
            for (int frame = 1; frame < frames; frame++) {
                trial.step(step);
                seen = enclosing(seen, trial.bounds());
                bar.update(BigInteger.valueOf(frame));
            }
        } catch (ArithmeticException beyondRange) {
            throw new IllegalArgumentException(
                    "The pattern reaches beyond the coordinate range; choose a part with --area", beyondRange);
        }
        boolean endlessRows = topology.width() == 0;
        boolean endlessColumns = topology.height() == 0;
        return Bounds.of(
                endlessRows ? seen.x() - MARGIN : 0,
                endlessColumns ? seen.y() - MARGIN : 0,
                endlessRows ? seen.width() + 2 * MARGIN : topology.width(),
                endlessColumns ? seen.height() + 2 * MARGIN : topology.height());
    }

    private static Bounds enclosing(Bounds one, Bounds other) {
        if (one.isEmpty() || other.isEmpty()) {
            return one.isEmpty() ? other : one;
        }
        long x = Math.min(one.x(), other.x());
        long y = Math.min(one.y(), other.y());
        long right = Math.max(one.x() + one.width(), other.x() + other.width());
        long bottom = Math.max(one.y() + one.height(), other.y() + other.height());
        return Bounds.of(x, y, right - x, bottom - y);
    }
}
