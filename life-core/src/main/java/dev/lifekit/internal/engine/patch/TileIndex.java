package dev.lifekit.internal.engine.patch;

import static dev.lifekit.internal.kernel.StripRow.COLUMN_WIDTH;

import dev.lifekit.Bounds;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Hashing;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Numbers the tiles of an engine, and finds them by position. <em>Tiles</em> are patches of one size that exist only
 * where they are needed. The engine keeps its other data about tiles in arrays indexed by tile number, and this class
 * decides how long those arrays are.
 */
public final class TileIndex implements PatchMap {
    /** The number that stands for every tile that does not exist. Its patch is always empty. */
    public static final int MISSING = 0;

    private static final int LEAST_CAPACITY = 32;

    /**
     * The most tiles that an engine can have. It is an eighth of the greatest array length, because an engine's array
     * may have eight elements for each tile.
     */
    private static final int GREATEST_CAPACITY = Budget.LONGEST_ARRAY / 8;

    // Multipliers for hashing x and y, which spread nearby tiles evenly. They are the reciprocal of the plastic number
    // (about 1.3247) and the square of that reciprocal, as fractions of 2^64.
    private static final long X_STEP = 0xC13FA9A902A6328FL;
    private static final long Y_STEP = 0x91E10DA5C79E7B1DL;

    private final Budget memory;
    private final int width;
    private final int height;
    private long[] corners = new long[2]; // x and y of each tile's top-left cell
    private int[] slots = new int[2]; // a hash table of tile numbers, at most half full
    private int capacity;
    private int end = 1;

    /**
     * Creates an index for tiles of the given size. The width and the height must be powers of two, except that the
     * width may be {@code COLUMN_WIDTH}, which is 56.
     */
    public TileIndex(Budget memory, int width, int height) {
        this.memory = memory;
        this.width = width;
        this.height = height;
    }

    @Override
    public int end() {
        return end;
    }

    @Override
    public int find(long x, long y) {
        return withCorner(leftOf(x), y & -height);
    }

    public int withCorner(long left, long top) {
        return slots[slotOf(left, top)];
    }

    /**
     * Returns the left edge of the tile that holds column x. It divides by a constant and not by {@link #width}, so
     * that the JIT needs no division instruction.
     */
    private long leftOf(long x) {
        return width == COLUMN_WIDTH ? x - Math.floorMod(x, COLUMN_WIDTH) : x & -width;
    }

    @Override
    public long left(int tile) {
        return corners[2 * tile];
    }

    @Override
    public long top(int tile) {
        return corners[2 * tile + 1];
    }

    @Override
    public int width(int tile) {
        return width;
    }

    @Override
    public int height(int tile) {
        return height;
    }

    @Override
    public long nextLeft(long x) {
        return leftOf(x) + width;
    }

    @Override
    public long nextTop(long y) {
        return (y & -height) + height;
    }

    @Override
    public boolean hasFewerPatchesThan(Bounds area) {
        return ((double) area.width() / width + 1) * ((double) area.height() / height + 1) > end;
    }

    /**
     * Makes room for one more tile. If the arrays indexed by tile number must grow, {@code resizeOthers} is called with
     * the new length, and must resize those that the engine keeps.
     */
    public void makeRoom(IntConsumer resizeOthers) {
        if (end >= capacity) {
            resize(Math.max(LEAST_CAPACITY, end + end / 2), resizeOthers);
        }
    }

    /** Adds a tile with this top-left cell, after {@link #makeRoom}, and returns its number. */
    public int add(long left, long top) {
        corners[2 * end] = left;
        corners[2 * end + 1] = top;
        slots[slotOf(left, top)] = end;
        return end++;
    }

    /** Removes a tile, and gives its number to the last tile. Call {@link #rehash} before the next search. */
    public void remove(int tile) {
        System.arraycopy(corners, 2 * --end, corners, 2 * tile, 2);
    }

    public void clear() {
        end = 1;
        rehash();
    }

    public void rehash() {
        Arrays.fill(slots, MISSING);
        for (int tile = 1; tile < end; tile++) {
            slots[slotOf(left(tile), top(tile))] = tile;
        }
    }

    public boolean isMostlyUnused() {
        return capacity > 8L * Math.max(end, LEAST_CAPACITY);
    }

    public void shrink(IntConsumer resizeOthers) {
        resize(2 * Math.max(end, LEAST_CAPACITY), resizeOthers);
    }

    /**
     * Resizes all the arrays indexed by tile number. If this fails half-way, every array still has room for
     * {@link #capacity} tiles. The budget is not charged here, because the charge for each tile includes its share of
     * these arrays.
     */
    private void resize(int length, IntConsumer resizeOthers) {
        if (length > GREATEST_CAPACITY) {
            throw new LimitExceededException("The pattern is past the limit of " + end + " BIT_PARALLEL tiles");
        }
        capacity = Math.min(capacity, length);
        slots = memory.scratch(() -> {
            resizeOthers.accept(length);
            corners = Arrays.copyOf(corners, 2 * length);
            return new int[4 * Integer.highestOneBit(length - 1)];
        });
        capacity = length;
        rehash();
    }

    /**
     * Hashes a tile's top-left corner. {@code TableEngine}, whose tiles are square, often looks up neighbours. So it
     * gets a hash of the form a * x + b * y, with which nearby tiles seldom collide. That hash is poor for tiles at
     * certain regular spacings, so {@code TileEngine} gets one that mixes all the bits.
     */
    private long hash(long left, long top) {
        int sideBits = Integer.numberOfTrailingZeros(height);
        return width == height
                ? (left >> sideBits) * X_STEP + (top >> sideBits) * Y_STEP
                : Hashing.fold(Long.rotateLeft(left * Hashing.GOLDEN, 29), top);
    }

    private int slotOf(long left, long top) {
        int slot = (int) (hash(left, top) >>> Long.numberOfLeadingZeros(slots.length - 1L));
        for (int tile = slots[slot]; tile != MISSING && (left(tile) != left || top(tile) != top); tile = slots[slot]) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
