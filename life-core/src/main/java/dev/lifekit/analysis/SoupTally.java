package dev.lifekit.analysis;

import dev.lifekit.internal.objects.Orbits;
import dev.lifekit.internal.objects.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What soups have left so far. Sums, least indices and sorted lists do not depend on the order of the work. */
final class SoupTally {
    private final Map<String, Long> counts = new HashMap<>();
    private final Map<String, Long> samples = new HashMap<>();
    private final List<Long> unsettled = new ArrayList<>();
    private long soups;

    void addSettled(long soup, List<Part> ash, Orbits orbits) {
        soups++;
        for (Part part : ash) {
            for (String code : orbits.objectsOf(part.orbit())) {
                counts.merge(code, 1L, Math::addExact);
                samples.merge(code, soup, Math::min);
            }
        }
    }

    void addUnsettled(long soup) {
        soups++;
        unsettled.add(soup);
    }

    void addAll(SoupTally other) {
        soups += other.soups;
        other.counts.forEach((code, count) -> counts.merge(code, count, Math::addExact));
        other.samples.forEach((code, soup) -> samples.merge(code, soup, Math::min));
        unsettled.addAll(other.unsettled);
    }

    long soups() {
        return soups;
    }

    Census census() {
        return new Census(counts);
    }

    Map<String, Long> samples() {
        return samples;
    }

    List<Long> unsettled() {
        return unsettled.stream().sorted().toList();
    }
}
