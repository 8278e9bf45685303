package dev.lifekit.io;

import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Guard;
import dev.lifekit.internal.support.Stop;
import dev.lifekit.io.internal.picture.DarkPixels;
import dev.lifekit.io.internal.picture.Encoder;
import dev.lifekit.io.internal.picture.Motion;
import dev.lifekit.io.internal.picture.PictureColours;
import dev.lifekit.io.internal.picture.PictureLimits;
import dev.lifekit.io.internal.picture.SvgWriter;
import dev.lifekit.io.internal.stream.AtomicFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;

/**
 * Draws a generation as an image, a PNG or an SVG, or a run as a looping GIF. A picture is an immutable choice of view
 * and colours, and can be used any number of times. It needs no display.
 *
 * <pre>{@code
 * Picture picture = Picture.of(Viewport.of(-2, -2, 401, 241).withPixelsPerCell(8)).withGridLines(0xFFDDDDDD);
 * picture.writePng(gun, Path.of("gun.png"));
 * picture.writeGif(Universe.of(gun), 30, 1, Path.of("gun.gif"));
 * }</pre>
 *
 * <p>Pictures are opaque, so the top eight bits of a colour are ignored. A picture has at most 65,535 pixels on a side
 * and 2<sup>28</sup> in all. Files are replaced atomically, as {@link PatternFiles#write(PatternFile, Path,
 * PatternFormat)} does. {@link PatternFiles#read(Path)} opens a PNG or a GIF again as the cells that it shows.
 *
 * <p>All but SVG needs the module {@code java.desktop}. On the module path, add {@code requires java.desktop} to your
 * own module, or the methods throw {@link UnsupportedOperationException}.
 */
public final class Picture {
    private static final int MOST_FRAMES = 100_000;

    /** Browsers slow down a GIF whose frames are shorter than this. */
    private static final Duration SHORTEST_FRAME = Duration.ofMillis(20);

    private static final Duration LONGEST_FRAME = Duration.ofMinutes(10);

    private final Viewport view;
    private final PictureColours palette;
    private final Motion motion;
    private final Duration frameTime;
    private final IntConsumer progress;

    private Picture(Viewport view, PictureColours palette, Motion motion, Duration frameTime, IntConsumer progress) {
        this.view = view;
        this.palette = palette;
        this.motion = motion;
        this.frameTime = frameTime;
        this.progress = progress;
    }

    /**
     * Returns a picture of {@code view}, whose zoom gives the size of a cell. It is black on white, with no grid lines,
     * at ten frames a second. A GIF uses the rule's own colours if the rule has more than two states, or has colours in
     * its rule file.
     *
     * <p>Cells are drawn as hexagons if {@linkplain Viewport#withHexagons the view asks for that}. A GIF of a hexagonal
     * rule always uses hexagons, and zooms out if that is needed to show all the cells of {@code view}.
     *
     * @throws IllegalArgumentException if the view has no pixels
     * @throws LimitExceededException if it has too many
     */
    public static Picture of(Viewport view) {
        CoreVersion.require();
        if (view.width() == 0 || view.height() == 0) {
            throw new IllegalArgumentException(
                    "A picture needs at least one pixel, not " + view.width() + "x" + view.height());
        }
        PictureLimits.requireSize(view.width(), view.height());
        return new Picture(view, PictureColours.UNCHOSEN, Motion.NONE, Duration.ofMillis(100), frames -> {});
    }

    /**
     * Returns a pattern with a live cell for each dark pixel of {@code image}, whose top-left pixel is cell (0, 0). A
     * pixel is dark if it is darker than middle grey when the image is laid on white, so transparent pixels are dead.
     * To seed a board with text, draw it in black on a new {@code TYPE_INT_ARGB} image.
     *
     * @throws LimitExceededException if the cells do not fit in the heap
     */
    @SuppressWarnings("exports") // BufferedImage is from java.desktop, which this module does not re-export
    public static Pattern toPattern(BufferedImage image) {
        CoreVersion.require();
        Objects.requireNonNull(image, "image");
        return Guard.interruptibly(
                "Reading the image", () -> Internals.patternOf(DarkPixels.of(image, Budget.ofHeap(Stop.ON_INTERRUPT))));
    }

    /** Returns this picture with other colours for live and dead cells. States above 1 get shades between the two. */
    public Picture withColours(int live, int dead) {
        return new Picture(
                view, new PictureColours(List.of(dead, live), true, palette.grid()), motion, frameTime, progress);
    }

    /**
     * Returns this picture with a colour for each state from 0, such as {@link dev.lifekit.LifeRule#palette()}. Writing
     * throws {@link IllegalArgumentException} if there are more states than colours.
     *
     * @throws IllegalArgumentException if there are fewer than two colours
     */
    public Picture withPalette(int[] colours) {
        if (colours.length < 2) {
            throw new IllegalArgumentException("A palette needs 2 or more colours, not " + colours.length);
        }
        List<Integer> states = Arrays.stream(colours).boxed().toList();
        return new Picture(view, new PictureColours(states, false, palette.grid()), motion, frameTime, progress);
    }

    /**
     * Returns this picture with a line along the top and left edge of every cell. Make the view one pixel wider and
     * higher than its cells to get the lines along the right and bottom edges too. Lines are left out while a cell is
     * less than three pixels wide.
     */
    public Picture withGridLines(int colour) {
        return new Picture(view, palette.withGrid(colour), motion, frameTime, progress);
    }

    /**
     * Returns this picture with another time for each frame of a GIF. The GIF stores that time to the nearest hundredth
     * of a second.
     *
     * @throws IllegalArgumentException unless {@code time} is from 20 milliseconds to 10 minutes
     */
    public Picture withFrameTime(Duration time) {
        if (time.compareTo(SHORTEST_FRAME) < 0 || time.compareTo(LONGEST_FRAME) > 0) {
            throw new IllegalArgumentException("A frame lasts from 20 milliseconds to 10 minutes, not " + time);
        }
        return new Picture(view, palette, motion, time, progress);
    }

    /**
     * Returns this picture with a listener that is told, after each frame of a GIF, how many frames have been written.
     */
    public Picture withProgress(IntConsumer listener) {
        return new Picture(view, palette, motion, frameTime, Objects.requireNonNull(listener, "listener"));
    }

    /**
     * Returns this picture with a view that moves during a GIF, by (dx, dy) cells in every {@code period} generations.
     * With a spaceship's {@linkplain dev.lifekit.analysis.Cycle displacement and period}, a GIF that lasts a whole
     * number of periods loops smoothly.
     *
     * @throws IllegalArgumentException if {@code period} is less than 1
     */
    public Picture following(long dx, long dy, long period) {
        if (period < 1) {
            throw new IllegalArgumentException("A period is 1 or more generations, not " + period);
        }
        return new Picture(view, palette, new Motion(dx, dy, period), frameTime, progress);
    }

    /**
     * Draws {@code pattern} on a new image of the type {@code TYPE_INT_RGB}.
     *
     * @throws LimitExceededException if the image does not fit in the heap
     */
    @SuppressWarnings("exports") // BufferedImage is from java.desktop, which this module does not re-export
    public BufferedImage toImage(Pattern pattern) {
        PictureLimits.requireDesktop();
        return new Encoder(view, palette).toImage(pattern);
    }

    /**
     * Writes {@code pattern} as an SVG file, which stays sharp at any size.
     *
     * @throws IOException if the file cannot be written, or the thread is interrupted
     */
    public void writeSvg(Pattern pattern, Path path) throws IOException {
        AtomicFile.write(path, out -> writeSvg(pattern, out));
    }

    /**
     * Works like {@link #writeSvg(Pattern, Path)}, but writes to a stream, which is flushed and left open.
     *
     * @throws IOException if the stream fails
     */
    public void writeSvg(Pattern pattern, OutputStream out) throws IOException {
        SvgWriter.write(pattern, view, palette, Objects.requireNonNull(out, "out"));
    }

    /**
     * Writes {@code pattern} as a PNG file.
     *
     * @throws LimitExceededException if the picture does not fit in the heap
     * @throws IOException if the file cannot be written, or the thread is interrupted
     */
    public void writePng(Pattern pattern, Path path) throws IOException {
        AtomicFile.write(path, out -> writePng(pattern, out));
    }

    /**
     * Works like {@link #writePng(Pattern, Path)}, but writes to a stream, which is flushed and left open.
     *
     * @throws IOException if the stream fails
     */
    public void writePng(Pattern pattern, OutputStream out) throws IOException {
        Objects.requireNonNull(out, "out");
        PictureLimits.requireDesktop();
        new Encoder(view, palette).writePng(pattern, out);
    }

    /**
     * Writes a run as a GIF file that loops for ever. The first frame shows {@code universe} as it is. The universe is
     * stepped by {@code generationsPerFrame} before each later frame, so it ends at the generation of the last frame.
     * An exception from stepping ends the writing.
     *
     * @throws IllegalArgumentException if {@code frames} or {@code generationsPerFrame} is less than 1
     * @throws LimitExceededException if there are more than 100,000 frames, or one does not fit in the heap
     * @throws IOException if the file cannot be written, or the thread is interrupted
     */
    public void writeGif(Universe universe, int frames, long generationsPerFrame, Path path) throws IOException {
        AtomicFile.write(path, out -> writeGif(universe, frames, generationsPerFrame, out));
    }

    /**
     * Works like {@link #writeGif(Universe, int, long, Path)}, but writes to a stream, which is flushed and left open.
     *
     * @throws IOException if the stream fails
     */
    public void writeGif(Universe universe, int frames, long generationsPerFrame, OutputStream out) throws IOException {
        Objects.requireNonNull(out, "out");
        if (frames < 1 || generationsPerFrame < 1) {
            throw new IllegalArgumentException("A GIF needs 1 or more frames of 1 or more generations, not " + frames
                    + " of " + generationsPerFrame);
        }
        if (frames > MOST_FRAMES) {
            throw new LimitExceededException("A GIF of " + frames + " frames is past the limit of 100,000");
        }
        PictureLimits.requireDesktop();
        Viewport shown = !view.isHexagonal() && universe.rule().isHexagonal()
                ? view.withHexagons(true).fit(view.bounds())
                : view;
        new Encoder(shown, palette).writeGif(universe, frames, generationsPerFrame, motion, frameTime, progress, out);
    }
}
