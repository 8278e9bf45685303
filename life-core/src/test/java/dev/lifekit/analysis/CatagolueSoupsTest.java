package dev.lifekit.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Symmetry;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The soups and counts that are expected here were made by apgsearch 5.43. */
class CatagolueSoupsTest {
    @Test
    void makesTheFirstSoupOfEverySymmetry() throws IOException {
        assertThat(table("apgsearch-soups.tsv"))
                .hasSize(20)
                .allSatisfy((symmetry, rle) ->
                        assertThat(search("lifekit", symmetry).soup(0)).isEqualTo(fromRle(rle)));
    }

    @Test
    @Tag("slow")
    void countsWhatApgsearchCounts() throws IOException {
        Map<String, Long> expected = new HashMap<>();
        table("apgsearch-census.tsv").forEach((code, count) -> expected.put(code, Long.valueOf(count)));
        assertThat(search("lifekit", "C1").run(0, 10_000).census().counts()).isEqualTo(expected);
    }

    @Test
    void runsApgsearchsMirrorImageUnderAHexagonalRule() throws IOException {
        SoupSearch.Builder hexagonal = SoupSearch.builder().rule(LifeRule.parse("B2/S34H"));
        assertThat(hexagonal.root("k_test", "C1").build().run(0, 1).census().counts())
                .isEqualTo(Map.of("xp2_3", 2L, "xp2_13", 1L, "xp2_142", 1L, "xp2_145", 1L, "xp4_29", 1L));
        assertThat(table("apgsearch-soups.tsv"))
                .allSatisfy((symmetry, rle) -> assertThat(hexagonal
                                .root("lifekit", symmetry)
                                .build()
                                .soup(0)
                                .moveTo(0, 0))
                        .isEqualTo(
                                fromRle(rle).transform(Symmetry.FLIP_LEFT_RIGHT).moveTo(0, 0)));
    }

    @Test
    void theNumberIsAppendedToTheRoot() {
        assertThat(search("life", "C1").soup(120))
                .isEqualTo(search("life1", "C1").soup(20));
        assertThat(search("life", "C1").soup(120))
                .isNotEqualTo(search("life", "C1").soup(20));
    }

    @Test
    void onlyARootThatStartsWithLLeavesTheSquareOfC2_2AsItIs() {
        for (String root : new String[] {"l_a", "k_a"}) {
            Pattern square = search(root, "C1").soup(0).translate(16, 15);
            Pattern whole = search(root, "C2_2").soup(0);
            assertThat(whole.union(square).equals(whole)).as(root).isEqualTo(root.startsWith("l_"));
        }
    }

    @Test
    void mergesOnlyTheSameRootAndSymmetry() {
        SoupCensus some = search("a", "D2_x").run(0, 1);
        assertThat(some.merge(search("a", "d2_X").run(1, 1)).soups()).isEqualTo(2);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> some.merge(search("b", "D2_x").run(1, 1)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> some.merge(search("a", "C1").run(1, 1)));
    }

    @Test
    void refusesBadAndConflictingSettings() {
        assertThatIllegalArgumentException().isThrownBy(() -> search("", "C1"));
        assertThatIllegalArgumentException().isThrownBy(() -> search("a", "D8")).withMessageContaining("D8_1, D8_4");
        assertThatIllegalStateException()
                .isThrownBy(() -> SoupSearch.builder().seed(1).root("a", "C1"));
        assertThatIllegalStateException()
                .isThrownBy(() -> SoupSearch.builder().root("a", "C1").density(0.3));
        assertThatIllegalStateException()
                .isThrownBy(() -> SoupSearch.builder().size(8, 8).soups(index -> Pattern.EMPTY));
    }

    private static SoupSearch search(String root, String symmetry) {
        return SoupSearch.builder().root(root, symmetry).build();
    }

    private static Map<String, String> table(String name) throws IOException {
        Map<String, String> rows = new HashMap<>();
        try (InputStream in = CatagolueSoupsTest.class.getResourceAsStream(name)) {
            new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split("\t", 2))
                    .forEach(row -> rows.put(row[0], row[1]));
        }
        return rows;
    }

    private static Pattern fromRle(String rle) {
        String spelt = java.util.regex.Pattern.compile("(\\d+)(\\D)")
                .matcher(rle.replace('$', '/'))
                .replaceAll(run -> run.group(2).repeat(Integer.parseInt(run.group(1))));
        return Pattern.parse(
                spelt.replace("!", "").replace('b', '.').replace('o', 'O').replace("/", ".\n"));
    }
}
