package dev.lifekit.internal.rule;

import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable set of neighbour counts. It is kept as intervals, since a wide neighbourhood has millions of counts. */
public final class CountSet extends AbstractSet<Integer> {
    /** The neighbour counts from {@code first} to {@code last} inclusive, or none if {@code last} is the smaller. */
    public record Interval(int first, int last) {}

    /** The intervals in ascending order. Each takes two entries: its first count, and its last count plus one. */
    private final int[] edges;

    public CountSet(List<Interval> intervals) {
        Interval[] sorted = intervals.toArray(new Interval[0]);
        Arrays.sort(sorted, Comparator.comparingInt(Interval::first));
        int[] merged = new int[2 * sorted.length];
        int length = 0;
        for (Interval interval : sorted) {
            if (length > 0 && interval.first <= merged[length - 1]) {
                merged[length - 1] = Math.max(merged[length - 1], interval.last + 1);
            } else if (interval.first <= interval.last) {
                merged[length++] = interval.first;
                merged[length++] = interval.last + 1;
            }
        }
        edges = Arrays.copyOf(merged, length);
    }

    public boolean has(int count) {
        int found = Arrays.binarySearch(edges, count);
        int edgesPassed = found >= 0 ? found + 1 : -found - 1;
        return edgesPassed % 2 == 1;
    }

    /** The fewest intervals that make up the set, in ascending order. */
    public List<Interval> intervals() {
        List<Interval> intervals = new ArrayList<>();
        for (int i = 0; i < edges.length; i += 2) {
            intervals.add(new Interval(edges[i], edges[i + 1] - 1));
        }
        return intervals;
    }

    @Override
    public boolean contains(@Nullable Object count) {
        return count instanceof Integer number && has(number);
    }

    @Override
    public Iterator<Integer> iterator() {
        return intervals().stream()
                .flatMapToInt(interval -> IntStream.rangeClosed(interval.first, interval.last))
                .iterator();
    }

    @Override
    public int size() {
        int size = 0;
        for (int i = 0; i < edges.length; i += 2) {
            size += edges[i + 1] - edges[i];
        }
        return size;
    }
}
