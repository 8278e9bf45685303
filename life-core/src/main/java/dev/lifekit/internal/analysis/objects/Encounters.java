package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.analysis.objects.Orbit.Track;
import dev.lifekit.internal.support.Stop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Looks through all future time for parts on the plane that come within reach of each other. Parts that never do cannot
 * affect each other.
 *
 * <p>Each part stays in a box that glides at a constant velocity. Two boxes of different velocities are close during one
 * interval at most, and parts of the same velocity repeat together, so only finitely many generations need a look.
 */
public final class Encounters {
    public static final long NEVER = Long.MAX_VALUE;

    /** Well above any rounding error. Too much would only cost a closer look. */
    private static final double BOX_REACH = Cells.REACH + 0.01;

    /** Parts whose boxes are close for longer than this are taken to meet, which can only leave a search undecided. */
    private static final long LONGEST_LOOK = 1 << 20;

    /** A part's box at time 0, widened by half the reach so that close boxes overlap, and the box's velocity. */
    private record Course(Part part, double left, double right, double top, double bottom, double dx, double dy) {
        static Course of(Part part) {
            Track alongX = part.orbit().alongX();
            Track alongY = part.orbit().alongY();
            double x = Cells.x(part.anchor());
            double y = Cells.y(part.anchor());
            return new Course(
                    part,
                    x + alongX.low() - BOX_REACH / 2,
                    x + alongX.high() + BOX_REACH / 2,
                    y + alongY.low() - BOX_REACH / 2,
                    y + alongY.high() + BOX_REACH / 2,
                    (double) alongX.shift() / alongX.period(),
                    (double) alongY.shift() / alongY.period());
        }

        /** Whether the boxes are apart at a time, and not closing in. That settles nearly every pair. */
        boolean leaves(Course other, long time) {
            double speedX = dx - other.dx;
            double speedY = dy - other.dy;
            double movedX = speedX * (double) time;
            double movedY = speedY * (double) time;
            return (speedX >= 0 && left + movedX > other.right)
                    || (speedX <= 0 && right + movedX < other.left)
                    || (speedY >= 0 && top + movedY > other.bottom)
                    || (speedY <= 0 && bottom + movedY < other.top);
        }
    }

    private final List<Part> parts;
    private final long since;
    private final Course[] courses;
    private final DisjointSets companions;
    private long firstMeeting = NEVER;

    public Encounters(List<Part> parts) {
        this(parts, 0);
    }

    /** Looks from the time {@code since} on, which may be in the past. */
    Encounters(List<Part> parts, long since) {
        this.parts = parts;
        this.since = since;
        // Ships come first and may meet anything. The rest are in order from the top, and stay in their boxes.
        long[] order = new long[parts.size()];
        for (int i = 0; i < order.length; i++) {
            Part part = parts.get(i);
            long top = Cells.y(part.anchor()) + (long) part.orbit().alongY().low();
            order[i] = Cells.at(i, part.orbit().moves() ? Integer.MIN_VALUE : top);
        }
        Arrays.sort(order);
        courses = new Course[order.length];
        for (int i = 0; i < order.length; i++) {
            courses[i] = Course.of(parts.get(Cells.x(order[i])));
        }
        companions = new DisjointSets(courses.length);
        for (int i = 0; i < courses.length; i++) {
            Stop.ON_INTERRUPT.check();
            Course one = courses[i];
            boolean moves = one.part.orbit().moves();
            for (int j = i + 1; j < courses.length && (moves || courses[j].top <= one.bottom); j++) {
                if (!one.leaves(courses[j], since)) {
                    compare(i, j);
                }
            }
        }
    }

    /** Finds the part that each group of cells is, taking companions as one. Gives nothing if one does not repeat in time. */
    public static Optional<Encounters> among(List<long[]> groups, Orbits orbits, boolean odd, long maxPeriod) {
        Optional<List<Part>> parts = orbits.findAll(groups, odd, maxPeriod);
        if (parts.isEmpty()) {
            return Optional.empty();
        }
        Encounters encounters = new Encounters(parts.get());
        return encounters.hasCompanions()
                ? among(encounters.regrouped(), orbits, odd, maxPeriod)
                : Optional.of(encounters);
    }

    public List<Part> parts() {
        return parts;
    }

    /** Whether a part never comes within reach of any of some others. */
    public static boolean meetsNone(Part part, List<Part> others) {
        Course course = Course.of(part);
        for (Part other : others) {
            if (!course.leaves(Course.of(other), 0) && !new Encounters(List.of(part, other)).areNone()) {
                return false;
            }
        }
        return true;
    }

    boolean areNone() {
        return firstMeeting == NEVER && !hasCompanions();
    }

    /** The first time at which parts of different velocities are within reach, or {@link #NEVER}. */
    public long firstMeeting() {
        return firstMeeting;
    }

    /** Whether parts of the same velocity come within reach, so that they have to be judged together. */
    public boolean hasCompanions() {
        return companions.sets() < courses.length;
    }

    /** The cells of the parts, with companions as one group. */
    public List<long[]> regrouped() {
        long[][] bySet = new long[courses.length][];
        for (int i = 0; i < bySet.length; i++) {
            int set = companions.find(i);
            long[] cells = courses[i].part.cellsAt(0);
            bySet[set] = set == i ? cells : Cells.union(bySet[set], cells);
        }
        List<long[]> groups = new ArrayList<>();
        for (long[] group : bySet) {
            if (group != null) {
                groups.add(group);
            }
        }
        return groups;
    }

    private void compare(int i, int j) {
        Part one = courses[i].part;
        Part other = courses[j].part;
        double apartX = (double) Cells.x(one.anchor()) - Cells.x(other.anchor());
        double apartY = (double) Cells.y(one.anchor()) - Cells.y(other.anchor());
        Interval inX = whenClose(one.orbit().alongX(), other.orbit().alongX(), apartX);
        Interval inY = whenClose(one.orbit().alongY(), other.orbit().alongY(), apartY);
        double from = Math.max((double) since, Math.max(inX.from(), inY.from()));
        double to = Math.min(inX.to(), inY.to());
        if (from > to) {
            return;
        }
        if (to < Double.POSITIVE_INFINITY) {
            long start = (long) Math.min(Math.floor(from), NEVER / 2.0);
            firstMeeting = Math.min(firstMeeting, firstWithinReach(one, other, start, (long) (to - from) + 2));
        } else if (firstWithinReach(one, other, 0, commonPeriod(one.orbit(), other.orbit())) != NEVER) {
            companions.join(i, j);
        }
    }

    private record Interval(double from, double to) {}

    private static Interval whenClose(Track one, Track other, double apart) {
        double least = other.low() - one.high() - apart - BOX_REACH;
        double most = other.high() - one.low() - apart + BOX_REACH;
        double speed = one.speedRelativeTo(other);
        if (speed == 0) {
            return new Interval(
                    Double.NEGATIVE_INFINITY,
                    least <= 0 && most >= 0 ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY);
        }
        return speed > 0 ? new Interval(least / speed, most / speed) : new Interval(most / speed, least / speed);
    }

    private static long commonPeriod(Orbit one, Orbit other) {
        long multiple = one.period();
        while (multiple % other.period() != 0) {
            multiple += one.period();
        }
        return multiple;
    }

    private static long firstWithinReach(Part one, Part other, long start, long generations) {
        if (generations < 0 || generations > LONGEST_LOOK || start >= NEVER / 2) {
            return start;
        }
        for (long time = start; time < start + generations; time++) {
            Stop.ON_INTERRUPT.check();
            long offset = one.offsetAt(time) - other.offsetAt(time);
            if (Cells.areWithinReach(
                    one.orbit().phaseAt(time), offset, other.orbit().phaseAt(time))) {
                return time;
            }
        }
        return NEVER;
    }
}
