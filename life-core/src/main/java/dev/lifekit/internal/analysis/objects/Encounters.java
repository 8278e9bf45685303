package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.support.Stop;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Looks through all future time for parts on the plane that come within reach of each other, which means within two
 * cells. Parts that never do so cannot affect each other.
 *
 * <p>Each part stays inside a {@link MovingBox}, so the cells of two parts are compared only at the few generations
 * when their boxes overlap. Two parts of different velocities that come within reach <em>meet</em>. Two of the same
 * velocity that do so are <em>linked</em>: they stay close for ever, so they must be treated as one group.
 */
public final class Encounters {
    public static final long NEVER = Long.MAX_VALUE;

    /**
     * The most generations for which the cells of two parts are compared. If their boxes overlap for longer, the parts
     * are assumed to collide. That may leave a search undecided, but it never gives a wrong answer.
     */
    private static final long LONGEST_OVERLAP = 1 << 20;

    private final List<Part> parts;
    private final long since;
    private final MovingBox[] boxes;
    private final DisjointSets linked;
    private long firstMeeting = NEVER;

    public Encounters(List<Part> parts) {
        this(parts, 0);
    }

    /**
     * Finds the parts that come within two cells of each other at any time from {@code since} on. That time may be
     * negative, to look into the past.
     */
    Encounters(List<Part> parts, long since) {
        this.parts = parts;
        this.since = since;
        boxes = new MovingBox[parts.size()];
        for (int i = 0; i < boxes.length; i++) {
            boxes[i] = MovingBox.of(CopySeries.of(parts.get(i)));
        }
        linked = new DisjointSets(boxes.length);
        NearPairs.forEach(boxes, this::compare);
    }

    /**
     * Turns each group of cells into a {@link Part}, and finds which parts ever come within two cells of each other.
     * Parts that do so and have the same velocity are merged into one. Returns nothing if a group, merged or not, does
     * not repeat within {@code maxPeriod}.
     */
    public static Optional<Encounters> among(List<long[]> groups, Orbits orbits, boolean odd, long maxPeriod) {
        Optional<List<Part>> parts = orbits.findAll(groups, odd, maxPeriod);
        if (parts.isEmpty()) {
            return Optional.empty();
        }
        Encounters encounters = new Encounters(parts.get());
        return encounters.hasLinkedParts()
                ? among(encounters.regrouped(), orbits, odd, maxPeriod)
                : Optional.of(encounters);
    }

    public List<Part> parts() {
        return parts;
    }

    /** Tells whether a part stays more than two cells away from all the others for ever, and so cannot affect them. */
    public static boolean meetsNone(Part part, List<Part> others) {
        MovingBox box = MovingBox.of(CopySeries.of(part));
        for (Part other : others) {
            if (firstWithinReach(box, MovingBox.of(CopySeries.of(other)), 0) != NEVER) {
                return false;
            }
        }
        return true;
    }

    public boolean areNone() {
        return firstMeeting == NEVER && !hasLinkedParts();
    }

    /**
     * Returns the first time at which parts of different velocities are within two cells of each other, or
     * {@link #NEVER}.
     */
    public long firstMeeting() {
        return firstMeeting;
    }

    /** Tells whether any two parts of the same velocity come within two cells of each other. */
    boolean hasLinkedParts() {
        return linked.sets() < boxes.length;
    }

    /**
     * Returns the cells of each part at time 0. Parts of the same velocity that come within two cells of each other are
     * joined into one group.
     */
    public List<long[]> regrouped() {
        long[] indices = new long[boxes.length];
        Arrays.setAll(indices, i -> i);
        return linked.split(indices).stream()
                .map(set -> Part.cellsAt(
                        Arrays.stream(set).mapToObj(i -> parts.get((int) i)).toList(), 0))
                .toList();
    }

    private void compare(int i, int j) {
        long time = firstWithinReach(boxes[i], boxes[j], since);
        if (time != NEVER && boxes[i].hasVelocityOf(boxes[j])) {
            linked.join(i, j);
        } else {
            firstMeeting = Math.min(firstMeeting, time);
        }
    }

    private static long firstWithinReach(MovingBox one, MovingBox other, long since) {
        Solutions times = one.timesToCompare(other, since);
        if (times.isEmpty()) {
            return NEVER;
        }
        if (times.least() >= NEVER / 2 || times.most() >= times.least() + LONGEST_OVERLAP) {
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
