package dev.lifekit.internal.engine.hashlife;

/**
 * One of the four directions in which {@link Streams} can move ships: the two diagonals for gliders, and horizontal and
 * vertical for ships like the lightweight spaceship. In four generations a ship that goes <em>forward</em> moves by
 * (dx, dy), and one that goes <em>backward</em> by (-dx, -dy).
 */
enum Axis {
    FALLING(0, 1, 1),
    RISING(1, 1, -1),
    HORIZONTAL(2, 2, 0),
    VERTICAL(3, 0, 2);

    static final int PERIOD = 4;

    // The two ways to travel along an axis. In one period, a ship moves by (way * dx, way * dy) cells.
    static final int FORWARD = 1;
    static final int BACKWARD = -1;

    private static final Axis[] ALL = values();
    static final int COUNT = ALL.length;

    /** The index of this axis in {@link #values}, which is how a node stores an axis (see {@link Overlays}). */
    final int number;

    final int dx;
    final int dy;

    Axis(int number, int dx, int dy) {
        this.number = number;
        this.dx = dx;
        this.dy = dy;
    }

    static Axis numbered(int number) {
        return ALL[number];
    }

    /** Returns the number of the lane (a line of cells parallel to this axis) that passes through cell (x, y). */
    long lane(long x, long y) {
        return dy == 0 ? y : x - y * dx * dy;
    }

    /**
     * Ships travel on numbered lines parallel to this axis (see {@link #lane}). Returns how many lines apart two cells
     * can be and still share a neighbour. Cells that are further apart cannot interact in the next generation.
     */
    int reach() {
        return dx == 0 || dy == 0 ? 2 : 4;
    }
}
