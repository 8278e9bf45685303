package dev.lifekit.cli;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.analysis.Analysis;
import dev.lifekit.analysis.Cycle;
import dev.lifekit.analysis.SearchLimit;
import dev.lifekit.io.Picture;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life render} draws one generation as a PNG or an SVG, or a run as a GIF. */
@Command(
        name = "life render",
        customSynopsis = "life render PATTERN N -o FILE [OPTIONS]",
        description = "Draw generation N as a PNG or an SVG, or N generations as a looping GIF.")
final class RenderCommand implements Callable<Integer> {
    /**
     * The library's limit on the frames of a GIF. It is checked here too, so that the refusal comes before the run and
     * not after it.
     */
    private static final int MOST_FRAMES = 100_000;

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

    @Option(
            names = "-o",
            paramLabel = "FILE",
            description = "The picture to write, with the extension png, svg or gif.")
    private @Nullable Path file;

    @Option(names = "--skip", paramLabel = "G", description = "Run G generations first.")
    private BigInteger skipped = BigInteger.ZERO;

    @Option(names = "--step", paramLabel = "G", description = "Generations for each frame of a GIF. The default is 1.")
    private BigInteger step = BigInteger.ONE;

    @Option(names = "--fps", paramLabel = "F", description = "Frames a second, from 1 to 50. The default is 10.")
    private int framesPerSecond = 10;

    @Option(
            names = "--follow",
            description = "Move the view of a GIF along with a spaceship. Leave out N to get one period, which loops.")
    private boolean follows;

    @Option(
            names = "--space-time",
            description = "Draw generations 0 to N of one row, each below the last, as in: life render dot 200"
                    + " --rule \"Rule 30\" --space-time -o rule30.png")
    private boolean isSpaceTime;

    @Mixin
    private final PictureOptions pictureOptions = new PictureOptions();

    RenderCommand(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws IOException {
        String name = String.valueOf(file).toLowerCase(Locale.ROOT);
        if ((generations == null && !follows) || file == null || !name.matches("(?s).*\\.(svg|png|gif)")) {
            throw new UsageException("Give PATTERN, N and -o with a name that ends in .svg, .png or .gif");
        }
        OutputOptions.requirePlaceFor(file);
        if (isSpaceTime && (follows || name.endsWith(".gif"))) {
            throw new UsageException(
                    "--space-time draws a still picture, so give -o a .png or .svg and leave out --follow");
        }
        if (name.endsWith(".gif")) {
            writeGif(file);
            return 0;
        }
        if (generations == null || follows) {
            throw new UsageException("--follow needs -o with a name that ends in .gif");
        }
        Universe universe = run(isSpaceTime ? skipped : skipped.add(generations));
        Pattern cells = isSpaceTime ? Analysis.spaceTime(universe, lastRow(generations)) : universe.snapshot();
        PictureArea area = isSpaceTime ? areaOfHistory(cells, universe, generations) : areaOf(universe, 1, null);
        Picture picture = pictureOptions.pictureOf(area, universe.rule());
        if (name.endsWith(".svg")) {
            picture.writeSvg(cells, file);
        } else {
            picture.writePng(cells, file);
        }
        return 0;
    }

    private Universe run(BigInteger count) throws IOException {
        Universe universe = pattern.load(streams).toUniverseBuilder().build();
        ProgressBar.step(universe, count, streams);
        return universe;
    }

    private static long lastRow(BigInteger count) {
        if (count.bitLength() >= Long.SIZE) {
            throw new UsageException("N is too large for --space-time, which draws a row for each generation");
        }
        return count.longValue();
    }

    /**
     * Returns the area to draw for a space-time diagram, in which each generation of a one-row pattern lies below the
     * one before. Unless the user gave --area, it covers all the generations and the board's width. On an infinitely
     * wide board, it is just wide enough for the live cells.
     */
    private PictureArea areaOfHistory(Pattern history, Universe universe, BigInteger count) {
        Bounds columns = universe.topology().width() > 0 ? universe.topology().bounds() : history.bounds();
        Bounds all = Bounds.of(columns.x(), 0, Math.max(1, columns.width()), lastRow(count) + 1);
        return pictureOptions.area(false).orElse(PictureArea.of(all, false));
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

    private void writeGif(Path gif) throws IOException {
        UsageException.requireWithin("--fps", framesPerSecond, 1, 50);
        int frames = framesFor(Objects.requireNonNullElse(generations, BigInteger.ONE));
        Universe universe = run(skipped);
        Cycle ship = follows ? cycleOf(universe) : null;
        if (ship != null) {
            frames = framesToFollow(ship, frames);
        }
        Picture picture = pictureOptions.pictureOf(areaOf(universe, frames, ship), universe.rule());
        try (ProgressBar bar = new ProgressBar(streams, BigInteger.valueOf(frames), "frames")) {
            (ship == null ? picture : picture.following(ship.dx(), ship.dy(), ship.period()))
                    .withFrameTime(Duration.ofSeconds(1).dividedBy(framesPerSecond))
                    .withProgress(done -> bar.update(BigInteger.valueOf(done)))
                    .writeGif(universe, frames, step.longValue(), gif);
        }
    }

    private static Cycle cycleOf(Universe universe) {
        return Analysis.identify(Analysis.withoutMarkings(universe), SearchLimit.DEFAULT)
                .orElseThrow(() -> new IllegalArgumentException(
                        "--follow needs a spaceship, but the pattern as a whole was not seen to repeat"));
    }

    /**
     * Returns the number of frames in a GIF whose view moves with a spaceship, and warns if it will not loop smoothly.
     * If the user gave no number of generations, it returns the fewest frames that make a smooth loop.
     *
     * @param asked the number of frames to return if the user did give a number of generations
     */
    private int framesToFollow(Cycle ship, int asked) {
        BigInteger period = BigInteger.valueOf(ship.period());
        int loop = period.divide(period.gcd(step)).intValueExact();
        if (ship.generationsBefore() > 0) {
            streams.tell("The GIF will not loop smoothly; give --skip "
                    + skipped.add(BigInteger.valueOf(ship.generationsBefore())) + ", where the cycle begins");
        } else if (generations != null && asked % loop != 0) {
            streams.tell("The GIF will not loop smoothly, since the period is " + period + "; leave out N");
        }
        return generations == null ? loop : asked;
    }

    /**
     * Returns the area to draw: --area if the user gave it, or else the whole board. Where the board is infinite, a
     * trial run finds an area that holds the live cells of every frame of the GIF.
     *
     * @param ship the spaceship with which the view moves, or null if the view stands still
     */
    private PictureArea areaOf(Universe universe, int frames, @Nullable Cycle ship) {
        boolean isHexagonal = universe.rule().isHexagonal();
        Optional<PictureArea> given = pictureOptions.area(isHexagonal);
        Topology topology = universe.topology();
        if (given.isPresent() || topology.isFinite()) {
            return given.orElseGet(() -> PictureArea.of(topology.bounds(), isHexagonal));
        }
        try (ProgressBar bar = new ProgressBar(streams, BigInteger.valueOf(frames), "frames measured")) {
            PictureArea seen = PictureArea.ofLiveCells(universe, 0, 0, isHexagonal);
            Universe trial = frames > 1 ? universe.copy() : universe;
            for (int frame = 1; frame < frames; frame++) {
                trial.step(step);
                long dx = ship == null ? 0 : travelled(ship.dx(), ship.period(), frame);
                long dy = ship == null ? 0 : travelled(ship.dy(), ship.period(), frame);
                seen = seen.including(PictureArea.ofLiveCells(trial, dx, dy, isHexagonal));
                bar.update(BigInteger.valueOf(frame));
            }
            return seen.framedOn(topology);
        } catch (ArithmeticException beyondRange) {
            throw new IllegalArgumentException(
                    "The pattern reaches beyond the coordinate range; choose a part with --area", beyondRange);
        }
    }

    /**
     * Returns how far a ship has moved along one axis by frame number {@code frame}, in whole cells. The ship moves a
     * distance of {@code cells} every {@code period} generations.
     */
    private long travelled(long cells, long period, int frame) {
        return step.multiply(BigInteger.valueOf(frame))
                .multiply(BigInteger.valueOf(cells))
                .divide(BigInteger.valueOf(period))
                .longValueExact();
    }
}
