package dev.lifekit.internal.analysis.soup;

import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The totals of the soups that have been counted so far. It keeps only sums, minimums and sorted lists, so it does not
 * depend on how the soups were divided between threads or calls.
 */
public final class SoupTally {
    /** The length of the lists of the longest-lived soups and of the rarest objects. */
    public static final int RANKING_LENGTH = 10;

    private static final class ObjectCount {
        long count;
        long firstSoup = Long.MAX_VALUE;
    }

    record Lifespan(long soup, long generations) {}

    private static final Comparator<Lifespan> LONGEST_FIRST =
            Comparator.comparingLong(Lifespan::generations).reversed().thenComparingLong(Lifespan::soup);

    /** Roughly the memory that one entry takes in a map or list here, not counting the text of an apgcode. */
    private static final int BYTES_PER_ENTRY = 128;

    private final Budget budget = Budget.ofHeap();
    private final Map<String, ObjectCount> byApgcode = new HashMap<>();
    private final List<Long> unsettled = new ArrayList<>();
    private final Map<Long, GrowingSoup> growing = new TreeMap<>();
    private final List<Lifespan> longest = new ArrayList<>();
    private long soups;

    public SoupTally() {}

    /**
     * Creates a tally that already counts this many soups. The caller then adds their objects and the unsettled soups.
     */
    SoupTally(long soups) {
        this.soups = soups;
    }

    void add(Outcome outcome) {
        soups++;
        if (outcome instanceof Outcome.Settled settled) {
            for (String code : settled.objects()) {
                count(code, 1, settled.soup());
            }
            if (settled.lifespan() != Outcome.UNMEASURED) {
                rank(new Lifespan(settled.soup(), settled.lifespan()));
            }
        } else {
            addUnsettled(outcome);
        }
    }

    void addUnsettled(Outcome outcome) {
        budget.charge(outcome instanceof Outcome.Grows ? 8 * BYTES_PER_ENTRY : BYTES_PER_ENTRY);
        unsettled.add(outcome.soup());
        if (outcome instanceof Outcome.Grows grows) {
            growing.put(grows.soup(), grows.growth());
        }
    }

    public void addAll(SoupTally other) {
        soups += other.soups;
        other.byApgcode.forEach((code, entry) -> count(code, entry.count, entry.firstSoup));
        unsettled.addAll(other.unsettled);
        growing.putAll(other.growing);
        other.longest.forEach(this::rank);
    }

    void count(String code, long objects, long firstSoup) {
        ObjectCount entry = byApgcode.computeIfAbsent(code, unseen -> {
            budget.charge(BYTES_PER_ENTRY + code.length());
            return new ObjectCount();
        });
        entry.count = Math.addExact(entry.count, objects);
        entry.firstSoup = Math.min(entry.firstSoup, firstSoup);
    }

    void rank(Lifespan lifespan) {
        longest.add(lifespan);
        longest.sort(LONGEST_FIRST);
        if (longest.size() > RANKING_LENGTH) {
            longest.remove(RANKING_LENGTH);
        }
    }

    /** Returns the lifespan that a later soup must exceed to be among the longest-lived. */
    long lifespanToBeat() {
        return longest.size() < RANKING_LENGTH
                ? -1
                : longest.get(RANKING_LENGTH - 1).generations();
    }

    public long soups() {
        return soups;
    }

    public Map<String, Long> counts() {
        Map<String, Long> counts = new HashMap<>();
        byApgcode.forEach((code, entry) -> counts.put(code, entry.count));
        return counts;
    }

    /** Returns, for each apgcode, the number of the first soup that left that object. */
    public Map<String, Long> samples() {
        Map<String, Long> samples = new HashMap<>();
        byApgcode.forEach((code, entry) -> samples.put(code, entry.firstSoup));
        return samples;
    }

    public List<Long> unsettled() {
        return unsettled.stream().sorted().toList();
    }

    public Map<Long, GrowingSoup> growing() {
        return Collections.unmodifiableMap(growing);
    }

    /** Returns a map from the number of each longest-lived soup to its lifespan, with the longest first. */
    public Map<Long, Long> longestLived() {
        Map<Long, Long> lifespans = new LinkedHashMap<>();
        longest.forEach(lifespan -> lifespans.put(lifespan.soup(), lifespan.generations()));
        return Collections.unmodifiableMap(lifespans);
    }
}
