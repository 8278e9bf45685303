package dev.lifekit.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.TestClock;
import dev.lifekit.internal.analysis.soup.CheckedLines;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SavedCensusTest {
    private final SoupSearch search = SoupSearch.builder().seed(1).build();

    @Test
    void keepsEverythingThatACensusReports() {
        SearchLimit small = SearchLimit.DEFAULT.withGenerations(300).withPhaseCells(99_999);
        for (SoupCensus census : List.of(
                search.run(0, 0),
                search.run(99_180, 12).merge(search.run(3, 4)), // soup 99,187 grows
                SoupSearch.builder()
                        .seed(-7)
                        .size(9, 20)
                        .density(1 / 3.0)
                        .limit(small)
                        .build()
                        .run(0, 9),
                SoupSearch.builder().root(" k\u00e4 %+\n", "D4_+2").build().run(0, 3),
                SoupSearch.builder()
                        .root("k", "C1")
                        .rule(LifeRule.parse("B2/S34H"))
                        .build()
                        .run(0, 3))) {
            SoupCensus read = SoupCensus.parse(census.toText());
            assertThat(read).isEqualTo(census);
            assertThat(read.soups()).isEqualTo(census.soups());
            assertThat(read.longestLived()).containsExactlyEntriesOf(census.longestLived());
            assertThat(read.growingSoups()).isEqualTo(census.growingSoups());
            assertThat(read.leftByGrowingSoups()).isEqualTo(census.leftByGrowingSoups());
            assertThat(SoupCensus.parse("\uFEFF" + census.toText().replace("\n", "\r\n") + "\r\n"))
                    .isEqualTo(census);
        }
    }

    @Test
    void mergesAsTheOriginalDoes() {
        SoupCensus read = SoupCensus.parse(search.run(0, 15).toText());
        assertThat(read.merge(search.run(15, 15)).toText())
                .isEqualTo(search.run(0, 30).toText());
        assertThatIllegalArgumentException().isThrownBy(() -> read.merge(search.run(14, 2)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read.merge(SoupSearch.builder().build().run(15, 1)));
    }

    @Test
    void aCensusOfSuppliedSoupsMergesWithSuppliedSoupsAlone() {
        SoupSearch guns = SoupSearch.builder()
                .soups(index -> index == 0 ? Patterns.named("gosper-gun").orElseThrow() : Pattern.parse("OOO"))
                .build();
        SoupCensus whole = guns.run(0, 2);
        SoupCensus read = SoupCensus.parse(guns.run(0, 1).toText());
        assertThat(read.merge(guns.run(1, 1)))
                .isEqualTo(whole)
                .isEqualTo(guns.run(1, 1).merge(read));
        assertThat(read.growingSoups()).hasSize(1).isEqualTo(whole.growingSoups());
        assertThatIllegalArgumentException().isThrownBy(() -> read.merge(search.run(1, 1)));
    }

    @Test
    void refusesTextThatIsDamagedOrLater() {
        String text = search.run(0, 2).toText();
        for (int at = 0; at < text.length() - 1; at++) {
            String cut = text.substring(0, at);
            String changed = cut + (char) (text.charAt(at) ^ 1) + text.substring(at + 1);
            assertThatIllegalArgumentException().isThrownBy(() -> SoupCensus.parse(cut));
            assertThatIllegalArgumentException().isThrownBy(() -> SoupCensus.parse(changed));
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SoupCensus.parse(text.replace("census 1", "census 2")))
                .withMessageContaining("later LifeKit");
    }

    @Test
    void refusesImpossibleRangesThatHaveTheRightChecksum() {
        for (String ranges : List.of("-1 5", "0 -5", "0 0", "9 9223372036854775807", "0 5\nrange 4 5")) {
            CheckedLines.Writer forged = new CheckedLines.Writer();
            String text = search.run(0, 5).toText().replace("range 0 5", "range " + ranges);
            text.lines().filter(line -> !line.startsWith("end ")).forEach(forged::line);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> SoupCensus.parse(forged.text()))
                    .withMessageContaining("ranges of soups");
        }
    }

    @Test
    void eachCheckpointIsTheCensusOfAShorterRun() {
        List<SoupCensus> checkpoints = new ArrayList<>();
        search.onClock(new TestClock(20_000_000))
                .runUntilInterrupted(5, 60, done -> {}, Duration.ofMillis(500), checkpoints::add);
        assertThat(checkpoints).hasSizeBetween(2, 6).allSatisfy(soFar -> {
            assertThat(soFar.soups()).isPositive();
            assertThat(soFar.toText()).isEqualTo(search.run(5, soFar.soups()).toText());
        });
    }
}
