package dev.lifekit;

import dev.lifekit.internal.render.Ages;
import dev.lifekit.internal.render.Raster;
import dev.lifekit.internal.support.Budget;
import java.util.Arrays;

/**
 * Remembers how long each cell in view has been alive or dead, and draws that: young cells in one colour and old ones
 * in another, with a fading trail where cells have died.
 *
 * <pre>{@code
 * int[] live = Trails.gradient(60, 0xFFFFFFFF, 0xFF2060FF);
 * int[] dead = Trails.gradient(30, 0xFF802000, 0xFF000000);
 * Trails trails = new Trails();
 * while (true) {
 *     universe.step();
 *     trails.update(universe, view);
 *     trails.render(pixels, live, dead);
 * }
 * }</pre>
 *
 * <p>Ages count frames, up to 1,000. A frame is a call of {@link #update} that finds a different generation from the
 * previous call. So with one generation for each update, ages count generations, and they do not change while a display
 * is paused. A cell that comes to life and is erased within one frame, for example by an undo, leaves no trail. "Alive"
 * means any state but 0. Zoomed out, ages belong to pixels, and a pixel is alive if any of its cells is.
 *
 * <p>Nothing is allocated unless the view changes. Only one thread may use an instance at a time.
 */
public final class Trails {
    private final Ages ages = new Ages();
    private int[] shrunk = {};
    private Viewport shrunkView = Viewport.of(0, 0, 0, 0);
    private long generation;

    /** Creates empty trails. They have no cells until the first {@link #update}. */
    public Trails() {}

    /**
     * Returns {@code length} colours that go evenly from the first of {@code stops} through each of the others. Red,
     * green, blue and alpha are blended separately. If every stop is written as {@code 0xRRGGBB}, with no alpha, the
     * colours are opaque ARGB.
     *
     * @throws IllegalArgumentException if there are fewer than two stops, or more stops than {@code length}
     */
    public static int[] gradient(int length, int... stops) {
        if (stops.length < 2 || length < stops.length) {
            throw new IllegalArgumentException("A gradient needs 2 stops or more, and at least as many colours, not "
                    + stops.length + " and " + length);
        }
        int[] colours = Budget.ofHeap().ints(length);
        Arrays.fill(colours, Arrays.stream(stops).allMatch(colour -> colour >>> 24 == 0) ? 0xFF000000 : 0);
        for (int i = 0; i < length; i++) {
            double along = (double) i * (stops.length - 1) / (length - 1);
            int stop = Math.min((int) along, stops.length - 2);
            for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
                int from = (stops[stop] >>> shift) & 0xFF;
                int to = (stops[stop + 1] >>> shift) & 0xFF;
                colours[i] |= (int) Math.round(from + (to - from) * (along - stop)) << shift;
            }
        }
        return colours;
    }

    /**
     * Updates the ages from the cells in {@code view}, and changes nothing in the universe. The universe and the view
     * may both differ from one call to the next. Cells keep their ages for as long as they stay in view, unless
     * {@link Viewport#cellsPerPixel()} changes, or a zoomed-out view moves by part of a pixel.
     */
    public void update(Universe universe, Viewport view) {
        long now = universe.driver().run().generation();
        if (view.cellsPerPixel() > 1
                && (view.cellsPerPixel() != shrunkView.cellsPerPixel()
                        || !view.bounds().equals(shrunkView.bounds()))) {
            Bounds area = view.bounds();
            long scale = view.cellsPerPixel();
            Viewport squares =
                    Viewport.of(area.x(), area.y(), (int) (area.width() / scale), (int) (area.height() / scale));
            int size = squares.width() * squares.height();
            shrunk = shrunk.length < size ? Budget.ofHeap().ints(size) : shrunk;
            shrunkView = squares.withCellsPerPixel(scale);
        }
        ages.moveTo(view);
        if (now != generation) {
            generation = now;
            ages.tick();
        }
        ages.begin();
        if (view.cellsPerPixel() == 1) {
            universe.driver().engine().scan(view.bounds(), ages);
        } else {
            universe.render(shrunkView, shrunk, 1, 0);
            ages.markAlive(shrunk);
        }
        ages.end();
    }

    /**
     * Returns the age of cell (x, y): n if it has been alive for the last n frames, and -n if it was alive but has been
     * dead for the last n frames. A frame is an {@link #update} that finds a different generation. The age is 0 for a
     * cell that is out of view, has not been seen alive, or has been dead for 1,000 frames.
     */
    public int age(long x, long y) {
        return ages.ageAt(x, y);
    }

    /**
     * Draws the view of the last update, laid out as {@link Universe#render} does. A cell that has just been born gets
     * {@code live[0]}, and one that has just died {@code dead[0]}. With each frame (an update that finds a different
     * generation) a cell moves on to the next colour, until it reaches the last. So the last colour of {@code dead} is
     * the background.
     *
     * @throws IllegalArgumentException if {@code pixels} is too short for the view, or a palette does not have from 1
     *     to 1,000 colours
     */
    public void render(int[] pixels, int[] live, int[] dead) {
        Raster.requireRoom(ages.view(), pixels);
        ages.paint(pixels, checked(live), checked(dead));
    }

    private static int[] checked(int[] palette) {
        if (palette.length < 1 || palette.length > Ages.OLDEST) {
            throw new IllegalArgumentException(
                    "A palette of ages has from 1 to " + Ages.OLDEST + " colours, not " + palette.length);
        }
        return palette;
    }
}
