package dev.lifekit.internal.analysis.objects;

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

    /** Parts whose boxes are close for longer than this are taken to meet, which can only leave a search undecided. */
    private static final long LONGEST_LOOK = 1 << 20;

    private final List<Part> parts;
    private final long since;
    private final MovingBox[] boxes;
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
        boxes = new MovingBox[order.length];
        for (int i = 0; i < order.length; i++) {
            boxes[i] = MovingBox.of(CopySeries.of(parts.get(Cells.x(order[i]))));
        }
        companions = new DisjointSets(boxes.length);
        for (int i = 0; i < boxes.length; i++) {
            Stop.ON_INTERRUPT.check();
            MovingBox one = boxes[i];
            boolean moves = one.part().orbit().moves();
            for (int j = i + 1; j < boxes.length && (moves || boxes[j].top() <= one.bottom()); j++) {
                compare(i, j);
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
        MovingBox box = MovingBox.of(CopySeries.of(part));
        for (Part other : others) {
            if (firstWithinReach(box, MovingBox.of(CopySeries.of(other)), 0) != NEVER) {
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
        return companions.sets() < boxes.length;
    }

    /** The cells of the parts, with companions as one group. */
    public List<long[]> regrouped() {
        long[][] bySet = new long[boxes.length][];
        for (int i = 0; i < bySet.length; i++) {
            int set = companions.find(i);
            long[] cells = boxes[i].part().cellsAt(0);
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
        long time = firstWithinReach(boxes[i], boxes[j], since);
        if (time != NEVER && boxes[i].hasVelocityOf(boxes[j])) {
            companions.join(i, j);
        } else {
            firstMeeting = Math.min(firstMeeting, time);
        }
    }

    private static long firstWithinReach(MovingBox one, MovingBox other, long since) {
        Solutions times = one.timesToCompare(other, since);
        if (times.isEmpty()) {
            return NEVER;
        }
        if (times.least() >= NEVER / 2 || times.most() >= times.least() + LONGEST_LOOK) {
            return Math.min(times.least(), NEVER / 2);
        }
        for (long time = times.least(); time <= times.most(); time++) {
            Stop.ON_INTERRUPT.check();
            if (one.isWithinReachOf(other, time)) {
                return time;
            }
        }
        return NEVER;
    }
}
