package dev.lifekit.analysis;

import static dev.lifekit.analysis.Samples.SHORT;
import static dev.lifekit.analysis.Samples.settle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.StepInterruptedException;
import dev.lifekit.Symmetry;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SoupSearchTest {
    private final SoupSearch search = SoupSearch.builder().seed(7).build();

    @Test
    void aSoupIsTheDocumentedFunctionOfSeedAndIndex() {
        // SplittableRandom's first number from seed h + v * gamma is f(h, v).
        long gamma = 0x9E3779B97F4A7C15L;
        long seed = new SplittableRandom(new SplittableRandom(7 * gamma).nextLong() + 12 * gamma).nextLong();
        assertThat(search.soup(12)).isEqualTo(Pattern.random(16, 16, 0.5, seed));
        SoupSearch other = SoupSearch.builder().seed(7).size(40, 9).density(0.3).build();
        assertThat(other.soup(12)).isEqualTo(Pattern.random(40, 9, 0.3, seed));
    }

    @Test
    void runsTheSoupsThatItShows() {
        List<SoupSearch> searches = List.of(
                SoupSearch.builder().size(70, 3).density(0.3).build(),
                SoupSearch.builder().size(3, 5).density(1).build(),
                SoupSearch.builder().root("lifekit", "D4_x4").build());
        for (SoupSearch some : searches) {
            assertThat(some.run(2, 1).census()).isEqualTo(settle(some.soup(2)).census());
        }
    }

    @Test
    void countsWhatEachSoupLeavesAndKeepsTheFirstAsItsSample() {
        SoupCensus result = search.run(5, 20);
        Census sum = Census.EMPTY;
        for (int index = 5; index < 25; index++) {
            Census census = settle(search.soup(index)).census();
            for (String code : census.counts().keySet()) {
                if (sum.count(code) == 0) {
                    assertThat(result.sampleSoup(code)).hasValue(index);
                }
            }
            sum = sum.merge(census);
        }
        assertThat(result.census()).isEqualTo(sum);
        assertThat(result.soups()).isEqualTo(20);
        assertThat(result.sampleSoup("xq7_3nw17862z6952")).isEmpty();
    }

    @Test
    void doesNotDependOnHowTheWorkIsSplit() {
        SoupCensus whole = search.run(0, 120);
        assertThat(search.run(70, 50)
                        .merge(search.run(0, 9))
                        .merge(search.run(9, 61))
                        .merge(search.run(3, 0)))
                .isEqualTo(whole);
        List<Executor> executors = List.of(task -> new Thread(task).start(), Runnable::run, task -> {}, task -> {
            throw new RejectedExecutionException();
        });
        for (Executor executor : executors) {
            assertThat(SoupSearch.builder()
                            .seed(7)
                            .threads(3)
                            .executor(executor)
                            .build()
                            .run(0, 120))
                    .isEqualTo(whole);
        }
    }

    @Test
    void refusesToMergeOverlapsAndOtherSearches() {
        SoupCensus some = search.run(0, 3);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> some.merge(search.run(2, 2)))
                .withMessageContaining("soup 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> some.merge(SoupSearch.builder().build().run(3, 1)));
    }

    @Test
    void reportsSoupsThatDoNotSettle() {
        SoupCensus result = SoupSearch.builder()
                .rule(LifeRule.SEEDS)
                .limit(SHORT.withPopulation(1000))
                .build()
                .run(4, 3);
        assertThat(result.unsettledSoups()).containsExactly(4L, 5L, 6L);
        assertThat(result.census()).isEqualTo(Census.EMPTY);
        assertThat(result.soups()).isEqualTo(3);
    }

    @Test
    void reportsProgressAndStopsWhenInterrupted() {
        AtomicLong clock = new AtomicLong();
        SoupSearch shared = SoupSearch.builder().threads(2).build().onClock(() -> clock.addAndGet(10_000_000));
        try {
            assertThatThrownBy(() ->
                            shared.run(0, 1000, done -> Thread.currentThread().interrupt()))
                    .isInstanceOf(StepInterruptedException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void anInterruptedRunCanGoOnWhereItStopped() {
        AtomicBoolean once = new AtomicBoolean(true);
        SoupSearch stopping = SoupSearch.builder()
                .soups(index -> {
                    if (index == 8 && once.getAndSet(false)) {
                        Thread.currentThread().interrupt();
                    }
                    return search.soup(index);
                })
                .build();
        SoupCensus part = stopping.runUntilInterrupted(5, 10, done -> {});
        assertThat(Thread.interrupted()).isTrue();
        assertThat(part.soups()).isEqualTo(3);
        assertThat(part.merge(stopping.run(8, 7))).isEqualTo(stopping.run(5, 10));
    }

    /** The lifespans, and the R-pentomino's eight blocks and one ship, are as LifeWiki gives them. */
    @Test
    void takesTheCallersSoupsWhereverTheyLie() {
        List<Pattern> soups = List.of(
                Patterns.DIEHARD,
                Patterns.R_PENTOMINO.translate(1L << 50, -(1L << 40)),
                Pattern.EMPTY,
                Pattern.filled(Bounds.of(0, 0, 1 << 30, 1 << 30)));
        SoupCensus result = SoupSearch.builder()
                .soups(index -> soups.get((int) index))
                .build()
                .run(0, 4);
        assertThat(result.longestLived()).containsExactly(entry(1L, 1103L), entry(0L, 130L), entry(2L, 0L));
        assertThat(result.census().count("xs4_33")).isEqualTo(8);
        assertThat(result.census().count("xs6_356")).isEqualTo(1);
        assertThat(result.unsettledSoups()).containsExactly(3L);
    }

    /** Rabbits settle at generation 17,331, which is in the middle of a leap. */
    @Test
    void measuresASoupThatSettlesInOldAge() {
        SoupCensus result =
                SoupSearch.builder().soups(index -> Samples.RABBITS).build().run(0, 1);
        assertThat(result.longestLived()).containsExactly(entry(0L, 17_331L));
        assertThat(result.census()).isEqualTo(settle(Samples.RABBITS).census());
    }

    @Test
    void countsWhatAGrowingSoupLeavesApartFromItsOutput() {
        // The gun fires to the south-east. In the second soup its stream is to hit a block, but not within the limit.
        List<Pattern> soups = List.of(
                Patterns.GOSPER_GUN.union(Patterns.BEEHIVE.translate(-40, 0)).union(Patterns.LWSS.translate(0, -40)),
                Patterns.GOSPER_GUN.union(Patterns.BLOCK.translate(5014, 5000)),
                Patterns.BLINKER);
        SoupSearch guns = SoupSearch.builder()
                .limit(SearchLimit.DEFAULT.withGenerations(4000))
                .soups(index -> soups.get((int) index))
                .build();
        SoupCensus result = guns.run(1, 2).merge(guns.run(0, 1));
        assertThat(result.unsettledSoups()).containsExactly(0L, 1L);
        assertThat(result.census().counts()).containsExactly(entry("xp2_7", 1L));
        assertThat(result.growingSoups().get(0L))
                .extracting(Growth::period, Growth::isProved)
                .containsExactly(tuple(30L, true));
        assertThat(result.growingSoups().get(1L))
                .extracting(Growth::period, Growth::isProved)
                .containsExactly(tuple(30L, false));
        assertThat(result.leftByGrowingSoups()).containsOnlyKeys(0L);
        assertThat(result.leftByGrowingSoups().get(0L).counts())
                .containsOnly(entry("xs6_696", 1L), entry("xq4_6frc", 1L));
    }

    @Test
    void followsAReplicatorToAFarLimit() {
        Pattern replicator = Pattern.parse("""
                ..OOO
                .O..O
                O...O
                O..O.
                OOO..
                """);
        SoupCensus result = SoupSearch.builder()
                .rule(LifeRule.HIGHLIFE)
                .limit(SearchLimit.DEFAULT.withGenerations(300_000))
                .soups(index -> replicator)
                .build()
                .run(0, 1);
        assertThat(result.unsettledSoups()).containsExactly(0L);
        assertThat(result.census()).isEqualTo(Census.EMPTY);
    }

    /** A sudden fall in the population starts long steps, which must not hide what becomes of the soup. */
    @Test
    void aSoupThatCollapsesMayStillSettleOrGrow() {
        Pattern fleets = LongStream.range(0, 40)
                .mapToObj(pair -> glidersThatVanish(600).translate(20 * pair, 0))
                .reduce(Patterns.BLOCK.translate(-50, 0), Pattern::union);
        List<Pattern> soups = List.of(
                fleets,
                fleets.union(glidersThatVanish(10_000).translate(0, -30_000)),
                fleets.union(Patterns.GOSPER_GUN.translate(0, 5000)));
        SoupCensus result = SoupSearch.builder()
                .soups(index -> soups.get((int) index))
                .build()
                .run(0, 3);
        assertThat(result.census().counts()).containsExactly(entry("xs4_33", 2L));
        assertThat(result.longestLived())
                .containsExactly(
                        entry(1L, settle(soups.get(1)).generationsBefore()),
                        entry(0L, settle(fleets).generationsBefore()));
        assertThat(result.growingSoups().get(2L)).extracting(Growth::period).containsExactly(30L);
    }

    /** Returns two gliders that meet head on after about twice {@code distance} generations, and leave nothing. */
    private static Pattern glidersThatVanish(long distance) {
        return Patterns.GLIDER.union(
                Patterns.GLIDER.transform(Symmetry.ROTATE_180).moveTo(distance, distance));
    }

    @Test
    void refusesASoupWithStates() {
        SoupSearch coloured = SoupSearch.builder()
                .soups(index -> Pattern.ofStates(new int[][] {{2}}))
                .build();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> coloured.run(4, 1))
                .withMessageContaining("Soup 4");
    }

    @Test
    void ranksTheTenLongestLivedHoweverTheWorkIsSplit() {
        List<Map.Entry<Long, Long>> expected = LongStream.range(0, 40)
                .mapToObj(index -> Map.entry(index, settle(search.soup(index)).generationsBefore()))
                .sorted(Map.Entry.<Long, Long>comparingByValue().reversed())
                .limit(10)
                .toList();
        SoupSearch shared = SoupSearch.builder().seed(7).threads(2).build();
        assertThat(shared.run(0, 40).longestLived().entrySet()).containsExactlyElementsOf(expected);
        assertThat(search.run(15, 25).merge(search.run(0, 15)).longestLived().entrySet())
                .containsExactlyElementsOf(expected);
    }

    @Test
    void listsTheRarestFindsFirst() {
        List<Pattern> soups = List.of(
                Patterns.LWSS,
                Patterns.LWSS,
                Patterns.BLOCK,
                Patterns.BEEHIVE,
                Patterns.BLINKER,
                Patterns.PENTADECATHLON,
                Patterns.GLIDER);
        SoupCensus result = SoupSearch.builder()
                .soups(index -> soups.get((int) index))
                .build()
                .run(0, soups.size());
        assertThat(result.rarestFinds())
                .containsExactly("xq4_153", "xp15_4r4z4r4", "xp2_7", "xs6_696", "xs4_33", "xq4_6frc");
    }

    @Test
    void refusesBadSettings() {
        List<ThrowingCallable> calls = List.of(
                () -> search.run(-1, 1),
                () -> search.run(1, Long.MAX_VALUE),
                () -> search.soup(-1),
                () -> SoupSearch.builder().size(0, 5),
                () -> SoupSearch.builder().density(Double.NaN),
                () -> SoupSearch.builder().threads(0),
                () -> SoupSearch.builder().rule(LifeRule.parse("B3(0.5)/S23")));
        calls.forEach(call -> assertThatIllegalArgumentException().isThrownBy(call));
    }

    /** Catagolue's totals for B3/S23 come to about 21.8 objects a soup. */
    @Test
    @Tag("slow")
    void agreesWithCatagolue() {
        SoupCensus result = SoupSearch.builder().seed(1).threads(2).build().run(0, 100_000);
        assertThat(result.census().total() / 100_000.0).isCloseTo(21.8, withinPercentage(2));
        assertThat(result.census().counts().keySet()).startsWith("xs4_33", "xp2_7", "xs6_696");
        assertThat(result.unsettledSoups()).hasSizeLessThan(20);
    }
}
