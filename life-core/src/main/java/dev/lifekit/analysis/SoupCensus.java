package dev.lifekit.analysis;

import dev.lifekit.internal.analysis.soup.SoupTally;
import dev.lifekit.internal.support.Guard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of a {@link SoupSearch}: the objects that its soups left. The census depends on which soups were run, and
 * never on how the work was split between threads, calls or machines.
 */
public final class SoupCensus {
    /** The soups from {@code first} up to but not including {@code end}. */
    record Span(long first, long end) {}

    private final SoupSearch.Parameters parameters;
    private final List<Span> spans;

    /**
     * The totals for the soups. {@link SoupTally} is mutable, but this instance is never changed after it is passed to
     * the constructor.
     */
    private final SoupTally tally;

    private final Census census;
    private final Map<String, Long> samples;
    private final List<Long> unsettled;

    SoupCensus(SoupSearch.Parameters parameters, long first, SoupTally tally) {
        this(parameters, tally.soups() == 0 ? List.of() : List.of(new Span(first, first + tally.soups())), tally);
    }

    SoupCensus(SoupSearch.Parameters parameters, List<Span> spans, SoupTally tally) {
        this.parameters = parameters;
        this.spans = spans;
        this.tally = tally;
        census = new Census(tally.counts());
        samples = tally.samples();
        unsettled = tally.unsettled();
    }

    /**
     * Reads a census from the text that {@link #toText} gave, in this release or an earlier one. Text cannot hold a
     * {@linkplain SoupSearch.Builder#soups function that supplies soups}. So when a census of such soups has been read,
     * {@link #merge} cannot compare the functions. The caller must make sure that they are the same.
     *
     * @throws IllegalArgumentException if the text is not a saved census, is damaged, or needs a later release
     */
    public static SoupCensus parse(String text) {
        return Guard.call(() -> CensusText.read(text));
    }

    /**
     * Returns the whole census as ASCII text, to be saved or sent to another machine. It includes the settings of the
     * search and the numbers of the soups, so that {@link #merge} can still refuse a census with other settings or with
     * the same soups.
     */
    public String toText() {
        return Guard.call(() -> CensusText.write(parameters, spans, tally));
    }

    /** Returns the number of soups, settled or not. */
    public long soups() {
        return tally.soups();
    }

    /** Returns the objects that the settled soups left. */
    public Census census() {
        return census;
    }

    /**
     * Returns the lowest index of a soup that left this object, if any did. {@link SoupSearch#soup} gives its cells.
     *
     * @throws IllegalArgumentException if the text does not have the form of an apgcode
     */
    public OptionalLong sampleSoup(String apgcode) {
        Long soup = samples.get(Census.requireCode(apgcode));
        return soup == null ? OptionalLong.empty() : OptionalLong.of(soup);
    }

    /**
     * Returns, in order, the index of every soup that did not settle. None of their objects is in {@link #census()}. In
     * Conway's Life these are the rare {@link #growingSoups()}. Under other rules, a soup may also have reached the
     * search limit.
     */
    public List<Long> unsettledSoups() {
        return unsettled;
    }

    /**
     * Returns the guns, puffers and rakes of each soup that was found to keep growing. The map's keys are the indices
     * of those soups, in ascending order.
     */
    public Map<Long, List<Growth>> growingSoups() {
        Map<Long, List<Growth>> growing = new LinkedHashMap<>();
        tally.growing()
                .forEach((index, soup) -> growing.put(
                        index,
                        soup.machines().stream()
                                .map(machine -> new Growth(machine, soup.proved()))
                                .toList()));
        return Collections.unmodifiableMap(growing);
    }

    /**
     * Returns the ash and escaping ships of each soup that is {@linkplain Growth#isProved proved} to grow for ever,
     * keyed by the soup's index. The endless {@linkplain Growth#output output} of its guns, puffers and rakes is not
     * counted.
     */
    public Map<Long, Census> leftByGrowingSoups() {
        Map<Long, Census> left = new LinkedHashMap<>();
        tally.growing().forEach((index, soup) -> {
            if (soup.proved()) {
                left.put(index, Census.of(soup.debris()));
            }
        });
        return Collections.unmodifiableMap(left);
    }

    /**
     * Returns the ten settled soups that lived longest, or all if there are fewer, as a map from each one's index to
     * its {@linkplain Ash#generationsBefore lifespan}. The longest is first. Soups with equal lifespans are in the
     * order of their indices.
     */
    public Map<Long, Long> longestLived() {
        return tally.longestLived();
    }

    /**
     * Returns the apgcodes of the ten rarest objects, or of all if there are fewer, rarest first. Of equally rare ones,
     * ships come first, then oscillators, then still lifes. Within each kind, the higher period or population comes
     * first.
     */
    public List<String> rarestFinds() {
        return census.counts().keySet().stream()
                .sorted(Comparator.<String, Long>comparing(census.counts()::get)
                        .thenComparingInt(code -> "qps".indexOf(code.charAt(1)))
                        .thenComparingLong(code -> -Long.parseLong(code.substring(2, code.indexOf('_')))))
                .limit(SoupTally.RANKING_LENGTH)
                .toList();
    }

    /**
     * Returns one census of all the soups in this census and all those in {@code other}.
     *
     * @throws IllegalArgumentException if a soup is in both, or the searches differ in more than their threads and
     *     executor
     */
    public SoupCensus merge(SoupCensus other) {
        SoupSearch.Parameters common = parameters.completedBy(other.parameters);
        if (!common.equals(other.parameters.completedBy(parameters))) {
            throw new IllegalArgumentException(
                    "Cannot merge a census of " + parameters + " with one of " + other.parameters);
        }
        List<Span> joined = new ArrayList<>();
        Stream.concat(spans.stream(), other.spans.stream())
                .sorted(Comparator.comparingLong(Span::first))
                .forEachOrdered(span -> append(joined, span));
        SoupTally sum = new SoupTally();
        sum.addAll(tally);
        sum.addAll(other.tally);
        return new SoupCensus(common, joined, sum);
    }

    private static void append(List<Span> spans, Span next) {
        int last = spans.size() - 1;
        if (last < 0 || spans.get(last).end() < next.first()) {
            spans.add(next);
        } else if (spans.get(last).end() == next.first()) {
            spans.set(last, new Span(spans.get(last).first(), next.end()));
        } else {
            throw new IllegalArgumentException("Cannot merge censuses that both count soup " + next.first());
        }
    }

    @Override
    @SuppressWarnings("exports") // javac warns because this public API uses @Nullable, from an optional module
    public boolean equals(@Nullable Object other) {
        return other instanceof SoupCensus that
                && parameters.equals(that.parameters)
                && spans.equals(that.spans)
                && census.equals(that.census)
                && samples.equals(that.samples)
                && unsettled.equals(that.unsettled);
    }

    @Override
    public int hashCode() {
        return Objects.hash(parameters, spans, census);
    }

    /** Returns text that counts the soups, the unsettled soups and the objects. The wording may change. */
    @Override
    public String toString() {
        return soups() + " soups, " + unsettled.size() + " unsettled, " + census.total() + " objects";
    }
}
