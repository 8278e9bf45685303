package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.support.Stop;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Lists the pairs of {@link MovingBox}es that may ever overlap, without trying every pair. The boxes are grouped by
 * velocity and projected onto a line. Sorting the intervals on that line then shows which of them overlap.
 *
 * <p>Boxes with the same velocity keep their distance. They are divided into horizontal bands, and projected onto the x
 * axis in each band. Boxes with two different velocities are projected onto a line at right angles to their relative
 * motion, because their distance along that line never changes.
 */
final class NearPairs {
    /**
     * Receives the indices of two boxes that may overlap. It may get a pair more than once, and may get pairs that
     * never overlap.
     */
    interface Visitor {
        void visit(int one, int other);
    }

    private record Interval(int box, double from, double to) {}

    /** If either of two lists has at most this many boxes, trying every pair is quicker than sorting. */
    private static final int FEW = 16;

    /** The length that is added to both ends of a box's interval on a line. It is far more than any rounding error. */
    private static final double SLACK = 0.01;

    private final MovingBox[] boxes;
    private final Visitor visitor;

    private NearPairs(MovingBox[] boxes, Visitor visitor) {
        this.boxes = boxes;
        this.visitor = visitor;
    }

    static void forEach(MovingBox[] boxes, Visitor visitor) {
        List<List<Integer>> byVelocity = new ArrayList<>();
        for (int i = 0; i < boxes.length; i++) {
            int group = 0;
            while (group < byVelocity.size()
                    && !boxes[i].hasVelocityOf(boxes[byVelocity.get(group).get(0)])) {
                group++;
            }
            if (group == byVelocity.size()) {
                byVelocity.add(new ArrayList<>());
            }
            byVelocity.get(group).add(i);
        }
        NearPairs pairs = new NearPairs(boxes, visitor);
        for (int i = 0; i < byVelocity.size(); i++) {
            pairs.within(byVelocity.get(i));
            for (int j = 0; j < i; j++) {
                pairs.between(byVelocity.get(i), byVelocity.get(j));
            }
        }
    }

    private void within(List<Integer> group) {
        // Cut the plane into horizontal bands as high as the average box. On average, a box is then in at most three
        // bands.
        double height = 0;
        for (int i : group) {
            height += (boxes[i].bottom() - boxes[i].top()) / group.size();
        }
        Map<Long, List<Interval>> bands = new HashMap<>();
        for (int i : group) {
            MovingBox box = boxes[i];
            Interval interval = new Interval(i, box.left(), box.right());
            for (long band = (long) Math.floor(box.top() / height); (double) band <= box.bottom() / height; band++) {
                bands.computeIfAbsent(band, empty -> new ArrayList<>()).add(interval);
            }
        }
        for (List<Interval> band : bands.values()) {
            band.sort(Comparator.comparingDouble(Interval::from));
            for (int i = 0; i < band.size(); i++) {
                visitOverlaps(band.get(i), band, i + 1);
            }
        }
    }

    private void between(List<Integer> ones, List<Integer> others) {
        if (Math.min(ones.size(), others.size()) <= FEW) {
            Stop.ON_INTERRUPT.check();
            ones.forEach(one -> others.forEach(other -> visitor.visit(one, other)));
            return;
        }
        double dx = boxes[ones.get(0)].dx() - boxes[others.get(0)].dx();
        double dy = boxes[ones.get(0)].dy() - boxes[others.get(0)].dy();
        double length = Math.hypot(dx, dy);
        IntFunction<Interval> across = i -> project(i, -dy / length, dx / length);
        List<Interval> first = sorted(ones, across);
        List<Interval> second = sorted(others, across);
        for (int i = 0, j = 0; i < first.size() && j < second.size(); ) {
            if (first.get(i).from <= second.get(j).from) {
                visitOverlaps(first.get(i++), second, j);
            } else {
                visitOverlaps(second.get(j++), first, i);
            }
        }
    }

    /** Returns the interval that a box covers along the unit vector (x, y). */
    private Interval project(int index, double x, double y) {
        MovingBox box = boxes[index];
        double centre = (x * (box.left() + box.right()) + y * (box.top() + box.bottom())) / 2;
        double radius = (Math.abs(x) * (box.right() - box.left()) + Math.abs(y) * (box.bottom() - box.top())) / 2;
        return new Interval(index, centre - radius - SLACK, centre + radius + SLACK);
    }

    private static List<Interval> sorted(List<Integer> group, IntFunction<Interval> intervalOf) {
        return group.stream()
                .map(intervalOf::apply)
                .sorted(Comparator.comparingDouble(Interval::from))
                .toList();
    }

    /**
     * Visits the pairs of boxes whose projections onto a line overlap. It compares the projection {@code one} with
     * those in {@code sorted} from index {@code start} on, none of which may begin before {@code one}.
     */
    private void visitOverlaps(Interval one, List<Interval> sorted, int start) {
        Stop.ON_INTERRUPT.check();
        for (int i = start; i < sorted.size() && sorted.get(i).from <= one.to; i++) {
            visitor.visit(one.box, sorted.get(i).box);
        }
    }
}
