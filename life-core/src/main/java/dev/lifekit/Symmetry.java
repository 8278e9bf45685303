package dev.lifekit;

/** The eight rotations and reflections of the grid. Each keeps cell (0, 0) in place. */
public enum Symmetry {
    /** Leaves (x, y) where it is. */
    IDENTITY(false, false, false),

    /** A quarter turn clockwise, as seen with y down: (x, y) goes to (-y, x). */
    ROTATE_90(true, true, false),

    /** A half turn: (x, y) goes to (-x, -y). */
    ROTATE_180(false, true, true),

    /** A quarter turn anticlockwise: (x, y) goes to (y, -x). */
    ROTATE_270(true, false, true),

    /** Swaps left and right: (x, y) goes to (-x, y). */
    FLIP_LEFT_RIGHT(false, true, false),

    /** Swaps top and bottom: (x, y) goes to (x, -y). */
    FLIP_TOP_BOTTOM(false, false, true),

    /** Reflects in the diagonal from top left to bottom right: (x, y) goes to (y, x). */
    FLIP_DIAGONAL(true, false, false),

    /** Reflects in the diagonal from top right to bottom left: (x, y) goes to (-y, -x). */
    FLIP_ANTIDIAGONAL(true, true, true);

    final boolean swaps;
    final boolean negatesX;
    final boolean negatesY;

    Symmetry(boolean swaps, boolean negatesX, boolean negatesY) {
        this.swaps = swaps;
        this.negatesX = negatesX;
        this.negatesY = negatesY;
    }
}
