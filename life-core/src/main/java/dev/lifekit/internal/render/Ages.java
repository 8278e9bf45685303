package dev.lifekit.internal.render;

import dev.lifekit.Bounds;
import dev.lifekit.Viewport;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Budget;
import java.util.Arrays;

/**
 * Tracks how long each sample of a view has been alive or dead. A sample is a cell or, when zoomed out, a pixel. Ages
 * are counted in <em>ticks</em>, which are calls of {@link #tick}.
 *
 * <p>Adding one to every age in every frame would take as long as drawing the frame. So each sample holds a timestamp,
 * or <em>stamp</em>. Bit 0 says whether the sample is alive, and the higher bits are the tick at which it last changed.
 * Only the samples that change are written, and they are found 64 at a time by comparing two bitmaps. To draw, a small
 * table is made that gives the colour of each stamp at the present tick.
 *
 * <p>The tick counter wraps around, so a very old stamp would look new. To prevent that, each tick goes through one
 * slice of the stamps and limits their ages to {@link #OLDEST}.
 */
public final class Ages implements RowVisitor {
    /** The greatest age that is counted, in calls of {@link #tick}. Anything older keeps this age. */
    public static final int OLDEST = 1000;

    private static final int TICKS = 4096;

    /**
     * How many slices the array of timestamps is divided into. Each call of {@link #tick} caps the ages in one slice at
     * {@link #OLDEST}. An age wraps around to 0 at {@link #TICKS}, so {@code OLDEST + SLICES} must be less than
     * {@code TICKS}.
     */
    private static final int SLICES = TICKS / 2;

    private final int[] colourOfStamp = new int[2 * TICKS];
    private Viewport view = Viewport.of(0, 0, 0, 0);
    private int columns;
    private int rows;
    private int wordsPerRow;
    private int tick;
    private char[] stamps = {};
    private char[] spareStamps = {};
    private long[] alive = {};
    private long[] aliveNow = {};

    public Viewport view() {
        return view;
    }

    /**
     * Changes the view. Cells that are in both views keep their ages. When zoomed out, ages belong to pixels, and are
     * kept only if the pixels of the two views line up.
     */
    public void moveTo(Viewport next) {
        long scale = next.cellsPerPixel();
        Bounds from = view.bounds();
        Bounds to = next.bounds();
        if (scale != view.cellsPerPixel() || !to.equals(from)) {
            long dx = to.x() - from.x();
            long dy = to.y() - from.y();
            boolean linesUp = scale == view.cellsPerPixel() && dx % scale == 0 && dy % scale == 0;
            shift(linesUp ? dx / scale : columns, dy / scale, (int) (to.width() / scale), (int) (to.height() / scale));
        }
        view = next;
    }

    private void shift(long dx, long dy, int newColumns, int newRows) {
        // Allocate everything first, so that running out of memory changes nothing.
        int size = Math.multiplyExact(newColumns, newRows);
        int newWordsPerRow = (newColumns + 63) / 64;
        Budget budget = Budget.ofHeap();
        char[] moved = spareStamps.length >= size ? spareStamps : budget.make(2L * size, () -> new char[size]);
        aliveNow = budget.atLeast(aliveNow, (long) newWordsPerRow * newRows);
        alive = budget.atLeast(alive, (long) newWordsPerRow * newRows);

        Arrays.fill(moved, stamp(OLDEST, 0));
        long left = Math.max(dx, 0);
        long width = Math.min(dx + newColumns, columns) - left;
        for (long row = Math.max(dy, 0); width > 0 && row < Math.min(dy + newRows, rows); row++) {
            int target = (int) ((row - dy) * newColumns + left - dx);
            System.arraycopy(stamps, (int) (row * columns + left), moved, target, (int) width);
        }
        spareStamps = stamps;
        stamps = moved;
        columns = newColumns;
        rows = newRows;
        wordsPerRow = newWordsPerRow;
        Arrays.fill(alive, 0);
        for (int row = 0, at = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++, at++) {
                // Cap every age at OLDEST now, so that none wraps around to 0. tick() caps only one slice of the array
                // per call, so it could miss an entry that has just moved to another slice.
                stamps[at] = notTooOld(stamps[at]);
                alive[row * wordsPerRow + (column >> 6)] |= (stamps[at] & 1L) << column;
            }
        }
    }

    /** Adds one to the age of every cell in view. */
    public void tick() {
        tick = (tick + 1) % TICKS;
        int size = columns * rows;
        int slice = size / SLICES + 1;
        int first = tick % SLICES * slice;
        for (int at = first; at < Math.min(first + slice, size); at++) {
            stamps[at] = notTooOld(stamps[at]);
        }
    }

    /**
     * Starts recording one frame of the animation. Report the cells (or, when zoomed out, the pixels) that are now
     * alive through {@link #visit} or {@link #markAlive}, and then call {@link #end}.
     */
    public void begin() {
        Arrays.fill(aliveNow, 0);
    }

    /** Marks a row of up to 64 cells as alive in this frame. Use it only when the view is not zoomed out. */
    @Override
    public void visit(long x, long y, long cells) {
        long column = x - view.bounds().x();
        long row = y - view.bounds().y();
        if (row < 0 || row >= rows || column <= -Long.SIZE || column >= columns) {
            return;
        }
        if (column < 0) {
            cells >>>= -column;
            column = 0;
        }
        if (columns - column < Long.SIZE) {
            cells &= (1L << (columns - column)) - 1;
        }
        int word = (int) (row * wordsPerRow + (column >> 6));
        aliveNow[word] |= cells << column;
        long spilt = (cells >>> 1) >>> ~column;
        if (spilt != 0) {
            aliveNow[word + 1] |= spilt;
        }
    }

    /**
     * Records what is alive in this frame. {@code samples} has an element for each cell in view (or each pixel, when
     * zoomed out), which is 1 if it is alive and 0 if it is dead.
     */
    public void markAlive(int[] samples) {
        for (int row = 0, at = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++, at++) {
                aliveNow[row * wordsPerRow + (column >> 6)] |= (long) samples[at] << column;
            }
        }
    }

    /**
     * Ends a frame of the animation, and restarts the age of each cell or pixel that was born or died since the
     * previous frame.
     */
    public void end() {
        for (int row = 0; row < rows; row++) {
            stampRow(row);
        }
        long[] before = alive;
        alive = aliveNow;
        aliveNow = before;
    }

    private void stampRow(int row) {
        char born = stamp(1, 1);
        char died = stamp(1, 0);
        char longDead = stamp(OLDEST, 0);
        for (int word = 0; word < wordsPerRow; word++) {
            long now = aliveNow[row * wordsPerRow + word];
            int first = row * columns + word * Long.SIZE;
            for (long changed = now ^ alive[row * wordsPerRow + word]; changed != 0; changed &= changed - 1) {
                int bit = Long.numberOfTrailingZeros(changed);
                // If a cell was born and died with no tick in between, the user drew it and then erased it. Mark it as
                // long dead, so that it is not drawn as a cell that has just died.
                stamps[first + bit] = ((now >>> bit) & 1) != 0 ? born : stamps[first + bit] == born ? longDead : died;
            }
        }
    }

    /**
     * Returns the age of a cell or, when zoomed out, of the pixel that shows it. The age is positive if that cell or
     * pixel is alive, negative if it died recently, and 0 if it is long dead or out of view.
     */
    public int ageAt(long x, long y) {
        Bounds area = view.bounds();
        if (!area.contains(x, y)) {
            return 0;
        }
        char stamp =
                stamps[(int) ((y - area.y()) / view.cellsPerPixel() * columns + (x - area.x()) / view.cellsPerPixel())];
        int age = Math.min(ageOf(stamp), OLDEST);
        return (stamp & 1) != 0 ? age : age == OLDEST ? 0 : -age;
    }

    /**
     * Colours the view's pixels by age, from the palettes {@code live} and {@code dead}. Each palette starts at age 1,
     * and its last colour serves for all later ages.
     */
    public void paint(int[] pixels, int[] live, int[] dead) {
        for (int age = 1; age <= TICKS; age++) {
            colourOfStamp[stamp(age, 0)] = dead[Math.min(age, dead.length) - 1];
            colourOfStamp[stamp(age, 1)] = live[Math.min(age, live.length) - 1];
        }
        if (view.isHexagonal()) {
            paintHexagons(pixels);
            return;
        }
        int width = view.width();
        int shownRow = -1;
        for (int y = 0; y < view.height(); y++) {
            int row = (int) ((view.cellY(y) - view.bounds().y()) / view.cellsPerPixel());
            if (row == shownRow) {
                System.arraycopy(pixels, (y - 1) * width, pixels, y * width, width);
            } else if (view.pixelsPerCell() == 1) {
                paintRow(stamps, colourOfStamp, pixels, y * width, (y + 1) * width);
            } else {
                paintEnlargedRow(row * columns, pixels, y * width);
            }
            shownRow = row;
        }
    }

    private void paintHexagons(int[] pixels) {
        for (int row = 0; row < rows; row++) {
            long y = view.bounds().y() + row * view.cellsPerPixel();
            long left = view.pixelX(view.bounds().x(), y);
            int top = view.pixelY(y);
            for (int column = 0; column < columns; column++, left += view.pixelsPerCell()) {
                Hexagons.paint(view, pixels, colourOfStamp[stamps[row * columns + column]], left, top, y);
            }
        }
    }

    private static void paintRow(char[] stamps, int[] colours, int[] pixels, int from, int to) {
        for (int at = from; at < to; at++) {
            // The "&" never changes the index, but lets the JIT leave out the bounds check.
            pixels[at] = colours[stamps[at] & (colours.length - 1)];
        }
    }

    private void paintEnlargedRow(int sample, int[] pixels, int first) {
        int size = view.pixelsPerCell();
        int pixelsToNextCell = size + view.pixelX(view.bounds().x());
        for (int at = first, end = first + view.width(); at < end; at++) {
            pixels[at] = colourOfStamp[stamps[sample]];
            if (--pixelsToNextCell == 0) {
                pixelsToNextCell = size;
                sample++;
            }
        }
    }

    private char stamp(int age, int aliveBit) {
        return (char) ((((tick + 1 - age) & (TICKS - 1)) << 1) | aliveBit);
    }

    private int ageOf(char stamp) {
        return ((tick - (stamp >> 1)) & (TICKS - 1)) + 1;
    }

    private char notTooOld(char stamp) {
        return stamp(Math.min(ageOf(stamp), OLDEST), stamp & 1);
    }
}
