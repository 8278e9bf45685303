package dev.lifekit;

import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.space.SurfaceNotation;
import dev.lifekit.internal.support.Quoting;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The space that cells live in: the infinite plane, or a board and what lies past its edges. A board covers (0, 0) to
 * (width - 1, height - 1), and each side is from 1 to 2,000,000,000 cells long.
 */
public final class Topology {
    private static final Topology PLANE = new Topology(Surface.PLANE);

    private final Surface surface;

    private Topology(Surface surface) {
        this.surface = surface;
    }

    /** Returns the infinite plane. */
    public static Topology plane() {
        return PLANE;
    }

    /** Returns a board with dead edges: every cell outside it is dead for ever. */
    public static Topology bounded(int width, int height) {
        return new Topology(SurfaceNotation.finite(Surface.Kind.DEAD_EDGES, width, height));
    }

    /**
     * Returns a board with live walls: every cell outside it is in state 1 for ever. Such boards are used to generate
     * cave maps.
     */
    public static Topology walled(int width, int height) {
        return new Topology(SurfaceNotation.finite(Surface.Kind.LIVE_WALLS, width, height));
    }

    /** Returns a board whose opposite edges are joined, so that what leaves on one side comes back on the other. */
    public static Topology torus(int width, int height) {
        return new Topology(SurfaceNotation.finite(Surface.Kind.TORUS, width, height));
    }

    /**
     * Reads {@code plane}, {@code bounded:64x48}, {@code torus:64x48}, {@code walled:64x48} or any of Golly's grid
     * suffixes, in upper or lower case.
     *
     * <table>
     *   <caption>Golly's suffixes</caption>
     *   <tr><td>{@code P64,48}</td><td>dead edges; a side of 0 is infinite</td></tr>
     *   <tr><td>{@code T64,48}</td><td>torus; with a side of 0, a tube; {@code T64+5,48} shifts as it wraps</td></tr>
     *   <tr><td>{@code K64*,48}</td><td>Klein bottle, twisted along the starred side; {@code K64*+1,48} shifts</td></tr>
     *   <tr><td>{@code C64,48}</td><td>cross-surface: both pairs of edges are twisted</td></tr>
     *   <tr><td>{@code S64}</td><td>sphere: top joins left, and bottom joins right</td></tr>
     * </table>
     *
     * @throws IllegalArgumentException with the cause, if the text is none of these
     */
    public static Topology parse(String text) {
        try {
            return new Topology(SurfaceNotation.parse(text));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Cannot use topology " + Quoting.quote(text) + ": " + e.getMessage(), e);
        }
    }

    /** Returns the number of columns, or 0 if the width is infinite. */
    public int width() {
        return surface.width();
    }

    /** Returns the number of rows, or 0 if the height is infinite. */
    public int height() {
        return surface.height();
    }

    /**
     * Tells whether this is the infinite plane. A topology with only one infinite dimension, such as a tube, is neither
     * the plane nor {@link #isFinite finite}.
     */
    public boolean isPlane() {
        return surface.isPlane();
    }

    /** Tells whether both the width and the height are finite. */
    public boolean isFinite() {
        return surface.isFinite();
    }

    /**
     * Returns the rectangle of the board. Along an infinite axis, it spans all the coordinates that a cell can have.
     */
    public Bounds bounds() {
        return surface.area();
    }

    /**
     * Throws if any cell of a pattern is off the board. {@code box} is the pattern's bounding box, or
     * {@code Optional.empty()} if the pattern reaches beyond the coordinate range.
     */
    void requireRoomFor(Optional<Bounds> box) {
        if (!surface.isPlane() && !box.map(bounds()::contains).orElse(false)) {
            throw new IllegalArgumentException("The pattern covers "
                    + box.map(Bounds::toString).orElse("more than the coordinate range")
                    + ", so it does not lie within " + this + ", which starts at (0, 0)");
        }
    }

    void requireOnBoard(long x, long y) {
        Coordinates.require(x, y);
        if (!surface.contains(x, y)) {
            throw new IllegalArgumentException(
                    "Cell (" + x + ", " + y + ") is outside " + this + ", which starts at (0, 0)");
        }
    }

    Surface surface() {
        return surface;
    }

    @Override
    @SuppressWarnings("exports") // javac warns because this public API uses @Nullable, from an optional module
    public boolean equals(@Nullable Object other) {
        return other instanceof Topology that && surface.equals(that.surface);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /**
     * Returns text that {@link #parse} reads back: a name such as {@code plane} or {@code torus:64x48} if one fits, or
     * else Golly's grid suffix, such as {@code K64*,48}.
     */
    @Override
    public String toString() {
        return SurfaceNotation.print(surface);
    }
}
