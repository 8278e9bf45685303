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

/** What soups have left so far. Sums, least numbers and sorted lists do not depend on how the work was split. */
public final class SoupTally {
    /** How many soups or objects a list of records holds. */
    public static final int RECORDS = 10;

    private static final class Finds {
        long count;
        long firstSoup = Long.MAX_VALUE;
    }

    private record Lifespan(long soup, long generations) {}

    private static final Comparator<Lifespan> LONGEST_FIRST =
            Comparator.comparingLong(Lifespan::generations).reversed().thenComparingLong(Lifespan::soup);

    /** About what an entry takes in one of the collections, apart from any code. */
    private static final int BYTES_PER_ENTRY = 128;

    private final Budget budget = Budget.ofHeap();
    private final Map<String, Finds> byApgcode = new HashMap<>();
    private final List<Long> unsettled = new ArrayList<>();
    private final Map<Long, GrowingSoup> growing = new TreeMap<>();
    private final List<Lifespan> longest = new ArrayList<>();
    private long soups;

    void add(Outcome outcome) {
        soups++;
        if (outcome instanceof Outcome.Settled settled) {
            for (String code : settled.objects()) {
                count(code, 1, settled.soup());
            }
            if (settled.lifespan() != Outcome.UNMEASURED) {
                rank(new Lifespan(settled.soup(), settled.lifespan()));
            }
            return;
        }
        budget.charge(outcome instanceof Outcome.Grows ? 8 * BYTES_PER_ENTRY : BYTES_PER_ENTRY);
        unsettled.add(outcome.soup());
        if (outcome instanceof Outcome.Grows grows) {
            growing.put(grows.soup(), grows.growth());
        }
    }

    public void addAll(SoupTally other) {
        soups += other.soups;
        other.byApgcode.forEach((code, finds) -> count(code, finds.count, finds.firstSoup));
        unsettled.addAll(other.unsettled);
        growing.putAll(other.growing);
        other.longest.forEach(this::rank);
    }

    private void count(String code, long objects, long firstSoup) {
        Finds finds = byApgcode.computeIfAbsent(code, unseen -> {
            budget.charge(BYTES_PER_ENTRY + code.length());
            return new Finds();
        });
        finds.count = Math.addExact(finds.count, objects);
        finds.firstSoup = Math.min(finds.firstSoup, firstSoup);
    }

    private void rank(Lifespan lifespan) {
        longest.add(lifespan);
        longest.sort(LONGEST_FIRST);
        if (longest.size() > RECORDS) {
            longest.remove(RECORDS);
        }
    }

    /** The lifespan that a later soup must exceed to be among the longest-lived. */
    long lifespanToBeat() {
        return longest.size() < RECORDS ? -1 : longest.get(RECORDS - 1).generations();
    }

    public long soups() {
        return soups;
    }

    public Map<String, Long> counts() {
        Map<String, Long> counts = new HashMap<>();
        byApgcode.forEach((code, finds) -> counts.put(code, finds.count));
        return counts;
    }

    /** The first soup that left each object. */
    public Map<String, Long> samples() {
        Map<String, Long> samples = new HashMap<>();
        byApgcode.forEach((code, finds) -> samples.put(code, finds.firstSoup));
        return samples;
    }

    public List<Long> unsettled() {
        return unsettled.stream().sorted().toList();
    }

    /** The soups that grow, in the order of their numbers. */
    public Map<Long, GrowingSoup> growing() {
        return Collections.unmodifiableMap(growing);
    }

    /** The lifespans of the longest-lived soups by their numbers, longest first. */
    public Map<Long, Long> longestLived() {
        Map<Long, Long> lifespans = new LinkedHashMap<>();
        longest.forEach(lifespan -> lifespans.put(lifespan.soup(), lifespan.generations()));
        return Collections.unmodifiableMap(lifespans);
    }
}
