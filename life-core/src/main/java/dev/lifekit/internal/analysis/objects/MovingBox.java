package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.analysis.objects.Orbit.Extent;

/**
 * A box that moves with an oscillator or ship, and always holds all its cells. It has the given edges at time 0, and
 * moves by (dx, dy) in each generation. It has a border, so that two objects can affect each other only while their
 * boxes overlap. Boxes move in straight lines, so their overlaps are found by solving {@link Inequalities}.
 *
 * @param series the object, or an endless series of evenly spaced copies of it, such as a gun's gliders. The edges are
 *     then those of the first copy's box.
 */
public record MovingBox(CopySeries series, double left, double right, double top, double bottom, double dx, double dy) {
    /**
     * The width that is added on each side of a box: half the distance at which cells affect each other, plus far more
     * than any rounding error. A box that is too large only costs an extra comparison of cells.
     */
    private static final double BORDER = (Cells.REACH + 0.01) / 2;

    // The indices of the unknowns in the inequalities that say when two boxes overlap. Unknown 0 is the time. For a
    // series of copies, such as a gun's gliders, unknown 1 is the number of the copy in this box's series, and unknown
    // 2 is the number of the copy in the other box's series.
    private static final int TIME = 0;
    private static final int COPY = 1;

    public static MovingBox of(CopySeries series) {
        Part first = series.first();
        Extent alongX = first.orbit().alongX();
        Extent alongY = first.orbit().alongY();
        double dx = (double) alongX.shift() / alongX.period();
        double dy = (double) alongY.shift() / alongY.period();
        double x = Cells.x(first.anchor()) - (double) series.birth() * dx;
        double y = Cells.y(first.anchor()) - (double) series.birth() * dy;
        return new MovingBox(
                series,
                x + alongX.low() - BORDER,
                x + alongX.high() + BORDER,
                y + alongY.low() - BORDER,
                y + alongY.high() + BORDER,
                dx,
                dy);
    }

    Part part() {
        return series.first();
    }

    /**
     * Tells whether the two boxes are apart at this time and are not moving towards each other, so that they never
     * overlap later. This is much quicker than solving the inequalities.
     */
    boolean staysApartFrom(MovingBox other, long time) {
        double speedX = dx - other.dx;
        double speedY = dy - other.dy;
        double movedX = speedX * (double) time;
        double movedY = speedY * (double) time;
        return (speedX >= 0 && left + movedX > other.right)
                || (speedX <= 0 && right + movedX < other.left)
                || (speedY >= 0 && top + movedY > other.bottom)
                || (speedY <= 0 && bottom + movedY < other.top);
    }

    boolean hasVelocityOf(MovingBox other) {
        Orbit orbit = other.part().orbit();
        return part().orbit().hasVelocity(orbit.offsetAt(orbit.period()), orbit.period());
    }

    /**
     * Returns the times, from {@code since} on, at which the cells in the two boxes must be checked for a collision. If
     * the velocities differ, those are the times when the boxes overlap. If they are equal, the two parts repeat
     * together, so the least common multiple of their periods is long enough.
     */
    public Solutions timesToCompare(MovingBox other, long since) {
        if (staysApartFrom(other, since)) {
            return Solutions.NONE;
        }
        if (hasVelocityOf(other)) {
            long period = Divisors.leastCommonMultiple(
                    part().orbit().period(), other.part().orbit().period());
            return new Solutions(since, since + period - 1);
        }
        return overlap(other, since).solveFor(TIME);
    }

    /**
     * This box stands for an endless {@link CopySeries}, such as a gun's gliders. Returns the numbers of the copies
     * that might hit something in the series of {@code other}, because their boxes overlap at some time from
     * {@code since} on. If two endless series cross, there are infinitely many such copies.
     *
     * @throws ArithmeticException if the periods are so long that the calculation overflows
     */
    public Solutions copiesToCompare(MovingBox other, long since) {
        return overlap(other, since).solveFor(COPY);
    }

    /**
     * Tells whether the part in this box is within two cells of the part in the other box, at the given time. If a box
     * stands for a series of copies, such as a gun's gliders, only the first copy is tested.
     */
    public boolean isWithinReachOf(MovingBox other, long time) {
        long age = time - series.birth();
        long otherAge = time - other.series.birth();
        return Cells.areWithinReach(
                part().orbit().phaseAt(age),
                part().offsetAt(age) - other.part().offsetAt(otherAge),
                other.part().orbit().phaseAt(otherAge));
    }

    /**
     * Returns the inequalities that hold when this box overlaps the other, at a time from {@code since} on. For an
     * endless {@link CopySeries}, such as a gun's gliders, the box may be that of any copy that has appeared by then.
     */
    private Inequalities overlap(MovingBox other, long since) {
        Inequalities overlap = new Inequalities();
        overlap.add(-(double) since, -1, 0, 0);
        if (series.isEndless()) {
            overlap.add(0, 0, -1, 0);
            overlap.add(-(double) series.birth(), -1, series.period(), 0);
        }
        if (other.series.isEndless()) {
            overlap.add(0, 0, 0, -1);
            overlap.add(-(double) other.series.birth(), -1, 0, other.series.period());
        }
        addOverlapAlongAxis(overlap, other, true);
        addOverlapAlongAxis(overlap, other, false);
        return overlap;
    }

    /**
     * Adds the two inequalities that say that the boxes overlap along one axis. They are multiplied by the periods of
     * both orbits, which makes every coefficient a whole number.
     */
    private void addOverlapAlongAxis(Inequalities overlap, MovingBox other, boolean horizontal) {
        Extent own = extent(horizontal);
        Extent others = other.extent(horizontal);
        double scale = (double) own.period() * others.period();
        long perTime = (long) own.shift() * others.period() - (long) others.shift() * own.period();
        long perCopy = Math.multiplyExact(scaledSpacing(horizontal), others.period());
        long perOtherCopy = Math.multiplyExact(other.scaledSpacing(horizontal), own.period());
        overlap.add((horizontal ? other.right - left : other.bottom - top) * scale, perTime, perCopy, -perOtherCopy);
        overlap.add((horizontal ? right - other.left : bottom - other.top) * scale, -perTime, -perCopy, perOtherCopy);
    }

    private Extent extent(boolean horizontal) {
        return horizontal ? part().orbit().alongX() : part().orbit().alongY();
    }

    /**
     * Returns the distance along one axis between the boxes of two successive copies in the {@link CopySeries}, such as
     * two gliders from a gun. It is multiplied by the period of their orbit, to make it a whole number.
     */
    private long scaledSpacing(boolean horizontal) {
        Extent extent = extent(horizontal);
        long spacing = horizontal ? Cells.x(series.spacing()) : Cells.y(series.spacing());
        return spacing * extent.period() - series.period() * extent.shift();
    }
}
