package dev.lifekit.analysis;

import dev.lifekit.internal.analysis.objects.CommonNames;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A count of each kind of object. A kind is named by its {@linkplain Cycle#apgcode() canonical apgcode}.
 *
 * <p>Cells that touch, in any phase, are one object. Apart from that, ash is split into as many objects as possible,
 * such that each behaves alone as it does with the others. So two blocks side by side are two blocks, and a traffic
 * light is four blinkers. But a pulsar is one object, and so is a still life whose separate pieces are stable only
 * together.
 *
 * @see Ash#census()
 */
public final class Census {
    /** The census of no objects. */
    public static final Census EMPTY = new Census(Map.of());

    private final Map<String, Long> counts;

    Census(Map<String, Long> counts) {
        Map<String, Long> ordered = new LinkedHashMap<>();
        counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .forEachOrdered(entry -> ordered.put(entry.getKey(), entry.getValue()));
        this.counts = Collections.unmodifiableMap(ordered);
    }

    static Census of(List<String> apgcodes) {
        return new Census(apgcodes.stream().collect(Collectors.groupingBy(code -> code, Collectors.counting())));
    }

    /**
     * Returns the name that Conway's Life has for the object with this code, such as {@code block} for {@code xs4_33}.
     * The commonest and best known objects have a name, which {@link dev.lifekit.Patterns#named} turns back into cells.
     * Later releases may add more.
     */
    public static Optional<String> commonName(String apgcode) {
        return Optional.ofNullable(CommonNames.BY_APGCODE.get(apgcode));
    }

    /**
     * Returns the count of each apgcode that occurs, commonest first and then in ASCII order. The map cannot be
     * changed.
     */
    public Map<String, Long> counts() {
        return counts;
    }

    /**
     * Returns how many objects have this apgcode. The count may be 0.
     *
     * @throws IllegalArgumentException if the text does not have the form of an apgcode, for example if it is a common
     *     name
     */
    public long count(String apgcode) {
        return counts.getOrDefault(requireCode(apgcode), 0L);
    }

    static String requireCode(String text) {
        if (!text.matches("x[spq][0-9]+_[0-9a-z]*")) {
            throw new IllegalArgumentException("An object is named by its apgcode, such as xq4_153 for the glider");
        }
        return text;
    }

    /** Returns the number of objects. */
    public long total() {
        return counts.values().stream().reduce(0L, Math::addExact);
    }

    /** Returns a census in which each object's count is the sum of its counts in this census and in {@code other}. */
    public Census merge(Census other) {
        Map<String, Long> sums = new HashMap<>(counts);
        other.counts.forEach((code, count) -> sums.merge(code, count, Math::addExact));
        return new Census(sums);
    }

    @Override
    @SuppressWarnings("exports") // javac warns because this public API uses @Nullable, from an optional module
    public boolean equals(@Nullable Object other) {
        return other instanceof Census that && counts.equals(that.counts);
    }

    @Override
    public int hashCode() {
        return counts.hashCode();
    }

    /** Returns text such as {@code [8 block, 6 glider]}. The wording may change. */
    @Override
    public String toString() {
        return counts.keySet().stream()
                .map(code -> count(code) + " " + commonName(code).orElse(code))
                .collect(Collectors.joining(", ", "[", "]"));
    }
}
