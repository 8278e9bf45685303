package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LifeRuleTest {
    private static final int CENTRE = 0b000_010_000;
    private static final String LIFE_AS_MAP =
            "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

    /** Hensel's chart: a count and letter, and one arrangement that it names. */
    private static final String CHART = """
            1c o../.../... 1e .o./.../...
            2a oo./.../... 2c o.o/.../... 2e .o./o../... 2i .o./.../.o. 2k o../..o/... 2n o../.../..o
            3a oo./o../... 3c o.o/.../o.. 3e .o./o.o/... 3i ooo/.../... 3j oo./..o/... 3k o../..o/.o.
            3n oo./.../o.. 3q oo./.../..o 3r oo./.../.o. 3y o.o/.../.o.
            4a ooo/o../... 4c o.o/.../o.o 4e .o./o.o/.o. 4i oo./.../oo. 4j oo./..o/.o. 4k oo./..o/o..
            4n ooo/.../o.. 4q oo./o../..o 4r oo./o.o/... 4t ooo/.../.o. 4w oo./..o/..o 4y oo./.../o.o
            4z oo./.../.oo
            5a ooo/o../o.. 5c oo./o.o/.o. 5e ooo/.../o.o 5i ooo/o.o/... 5j ooo/o../..o 5k oo./..o/o.o
            5n ooo/o../.o. 5q oo./o.o/..o 5r ooo/.../oo. 5y oo./..o/oo.
            6a ooo/o.o/o.. 6c ooo/o.o/.o. 6e ooo/o../o.o 6i ooo/.../ooo 6k ooo/o../.oo 6n oo./o.o/.oo
            7c ooo/o.o/oo. 7e ooo/o.o/o.o
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B3/S23               | b3/s23; B3S23; S23/B3; s23b3; 23/3; B3/23; 23/B3; S23/3; 3/S23; B33/S3232; B3 / S2 3; B3_S23
            B3/S23               | Life; CONWAY; Conway's Life; B3(1)4(0)/S2(1.0)3~9; B3aceijknqry/S23
            B36/S23              | HighLife; high_life; 23/36; B63/S32
            B2/S                 | Seeds; /2; B2; B2S; SB2; B2/
            B/S23                | S23; 23/; BS23
            B/S                  | /; B; S; BS; B/SH; B/SV
            B3678/S34678         | Day & Night; DAY_AND_NIGHT
            B3/S012345678        | Life without death
            B3/S12345            | Maze
            B1357/S1357          | Replicator
            B35678/S5678         | Diamoeba
            B0123478/S01234678   | 01234678/0123478
            B2/S34H              | b2s34h; 34/2H
            B0/S6H               | 6/0h
            B13/S012V            | b31/s210v; 012/13V
            B/S012345678         | B/S01234V; B/S0123456H; MAPDw8PDw
            B2-a/S12             | B2ceikn/S12; b2-A_s12; 12/2-a; B2-aS1ce2
            B2ace/S              | B2-ikn; B2eca; B2a2ce
            B/S4aceijkn          | S4-qrtwyz
            B08/S3-ai7c          | B80/S7-e3-ia
            B3/S234(0.2)~0       | B3/S234(.20); 234(0.2)/3
            B3(0.5)/S2~-7        | b3(0.5)3(0.5)s2 ~ -7
            B2(0.0000001)/SH~1   | B2(0.0000001)H~1
            """)
    void everySpellingGivesTheCanonicalOne(String canonical, String spellings) {
        LifeRule rule = LifeRule.parse(canonical);
        assertThat(rule).hasToString(canonical);
        for (String spelling : spellings.split("; ", -1)) {
            assertThat(LifeRule.parse(spelling))
                    .as(spelling)
                    .isEqualTo(rule)
                    .hasSameHashCodeAs(rule)
                    .hasToString(canonical);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Codd                             | needs a rule file
            B22-a/S                          | count 2 is given twice
            B3a3-a/S23                       | count 3 is given twice
            B3/S2a2                          | count 2 is given twice
            ""                               | looks like B3/S23
            23                               | which counts are births
            B3/S23:T64,64                    | topology
            B9/S23                           | 8 neighbours
            B7/S2H                           | 6 neighbours
            B5/S2V                           | 4 neighbours
            B3/B23                           | not 'b'
            B3/S2,3                          | not ','
            B1a/S                            | count 1 has no Hensel letter 'a'
            B0c/S                            | count 0 has no Hensel letter 'c'
            B2-/S                            | needs Hensel letters
            B2a/S1H                          | cannot be used with H
            B3(1.5)/S                        | not from 0 to 1
            B3(80%)/S                        | a chance is a number
            B3(0.5)3/S                       | two different chances
            B3(0)3/S                         | two different chances
            B2a/S3(0.5)                      | cannot be mixed
            B3(0.5)/S~                       | seed
            B3(0.5)/S~9223372036854775808    | seed
            MAPAAAA                          | not 4
            MAPAAD-_w                        | only letters
            """)
    void refusesByNameAndCause(String text, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.parse(text))
                .withMessageContainingAll('"' + text + '"', cause);
    }

    @Test
    void aRefusalIsShortAndPrintable() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.parse("B3/S\u001B"))
                .withMessageNotContaining("\u001B");
        assertThat(LifeRule.parse("B" + "3".repeat(9_999))).hasToString("B3/S");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.parse("B" + "3".repeat(10_000)))
                .withMessageMatching(".{0,200}limit of 10000.*");
    }

    @ParameterizedTest
    @CsvSource({"B2/S13, 111101111", "B2/S13H, 110101011", "B2/S13V, 010101010"})
    void countsItsOwnNeighbours(String text, String counted) {
        int mask = Integer.parseInt(counted, 2);
        assertLivesWhere(
                LifeRule.parse(text),
                block -> ((block & CENTRE) == 0 ? Set.of(2) : Set.of(1, 3)).contains(Integer.bitCount(block & mask)));
    }

    @Test
    void eachHenselLetterIsItsArrangementInEveryOrientation() {
        String[] chart = CHART.strip().split("\\s+", -1);
        assertThat(chart).hasSize(2 * 49);
        for (int i = 0; i < chart.length; i += 2) {
            Pattern arrangement = Pattern.parse(chart[i + 1].replace('/', '\n')).translate(-1, -1);
            boolean[] named = new boolean[512];
            for (Symmetry symmetry : Symmetry.values()) {
                String cells = arrangement.transform(symmetry).toText(Bounds.of(-1, -1, 3, 3));
                named[Integer.parseInt(cells.replace("\n", "").replace('.', '0').replace('O', '1'), 2)] = true;
            }
            assertLivesWhere(LifeRule.parse("B" + chart[i] + "/S"), block -> named[block]);
            assertLivesWhere(LifeRule.parse("B/S" + chart[i]), block -> named[block ^ CENTRE]);
        }
    }

    @Test
    void aMapOfAFamiliarRulePrintsAsThatRule() {
        assertThat(LifeRule.parse(LIFE_AS_MAP)).isEqualTo(LifeRule.CONWAY).hasToString("B3/S23");
        assertThat(LifeRule.parse(LIFE_AS_MAP.replace("MAP", "map") + "==")).isEqualTo(LifeRule.CONWAY);
    }

    /** The cells of an index are given from its top bit down, each by its place in a block read like a page. */
    @ParameterizedTest
    @CsvSource({"012345678", "13457", "7834501"})
    void aMapIsIndexedByItsCells(String cells) {
        for (int i = 0; i < cells.length(); i++) {
            int indexBit = cells.length() - 1 - i;
            byte[] copyOneCell = new byte[(1 << cells.length()) / 8];
            for (int index = 0; index < 8 * copyOneCell.length; index++) {
                copyOneCell[index / 8] |= (byte) (((index >> indexBit) & 1) << (7 - index % 8));
            }
            int blockBit = 256 >> (cells.charAt(i) - '0');
            assertLivesWhere(LifeRule.parse(map(copyOneCell)), block -> (block & blockBit) != 0);
        }
    }

    @Property(seed = "1", tries = 100)
    void everyRuleParsesBack(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] table = new byte[64];
        random.nextBytes(table);
        assertThat(LifeRule.parse(map(table))).hasToString(map(table));

        StringBuilder hensel = new StringBuilder("B");
        for (String next : new String[] {"/S", ""}) {
            CHART.lines()
                    .flatMap(line -> Arrays.stream(line.split(" ", -1)))
                    .filter(word -> word.length() == 2 && random.nextBoolean())
                    .forEach(hensel::append);
            hensel.append(next);
        }
        LifeRule chances = LifeRule.ofChances(
                Map.of(random.nextInt(9), random.nextDouble()),
                Map.of(random.nextInt(9), Math.pow(random.nextDouble(), 300)),
                seed);
        for (LifeRule rule : new LifeRule[] {LifeRule.parse(hensel.toString()), chances}) {
            assertThat(rule.toString()).startsWith("B");
            assertThat(LifeRule.parse(rule.toString())).isEqualTo(rule);
        }
    }

    @Test
    void isMadeFromCountsOrThresholds() {
        assertThat(LifeRule.of(Set.of(0, 8), Set.of(4))).hasToString("B08/S4");
        assertThat(LifeRule.ofThresholds(1, 4, 3)).isEqualTo(LifeRule.CONWAY).isNotEqualTo(LifeRule.HIGHLIFE);
        assertThat(LifeRule.ofThresholds(-1, 9, 3)).isEqualTo(LifeRule.LIFE_WITHOUT_DEATH);
        assertThat(LifeRule.ofThresholds(3, 4, 2)).isEqualTo(LifeRule.SEEDS);
        assertThatIllegalArgumentException().isThrownBy(() -> LifeRule.of(Set.of(9), Set.of()));
        assertThatIllegalArgumentException().isThrownBy(() -> LifeRule.of(Set.of(), Set.of(-1)));
        assertThatIllegalArgumentException().isThrownBy(() -> LifeRule.ofThresholds(-2, 4, 3));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.ofThresholds(4, 4, 3))
                .withMessageContaining("lonely");
        assertThatIllegalArgumentException().isThrownBy(() -> LifeRule.ofThresholds(1, 10, 3));
        assertThatIllegalArgumentException().isThrownBy(() -> LifeRule.ofThresholds(1, 4, 9));
        assertThatIllegalArgumentException().isThrownBy(() -> LifeRule.CONWAY.chanceOfLife(512));
        assertThatIllegalArgumentException().isThrownBy(() -> LifeRule.CONWAY.chanceOfLife(-1));
    }

    @Test
    void isMadeFromChances() {
        LifeRule rule = LifeRule.ofChances(Map.of(3, 1.0), Map.of(2, 1.0, 3, 1.0, 4, 0.2, 5, 0.2), 42);
        assertThat(rule).hasToString("B3/S234(0.2)5(0.2)~42").isNotEqualTo(LifeRule.parse("B3/S234(0.2)5(0.2)~43"));
        assertThat(rule.isDeterministic()).isFalse();
        assertThat(rule.chanceOfLife(0b111_110_000)).isEqualTo(0.2);
        LifeRule certain = LifeRule.ofChances(Map.of(3, 1.0, 4, -0.0), Map.of(2, 1.0, 3, 1.0, 4, 0.0), 42);
        assertThat(certain).isEqualTo(LifeRule.CONWAY);
        assertThat(certain.isDeterministic()).isTrue();
        for (double chance : new double[] {-0.1, 1.1, Double.NaN}) {
            assertThatIllegalArgumentException().isThrownBy(() -> LifeRule.ofChances(Map.of(3, chance), Map.of(), 0));
        }
        assertThatIllegalArgumentException().isThrownBy(() -> LifeRule.ofChances(Map.of(), Map.of(9, 0.5), 0));
    }

    @Test
    void drawsAreAsTheJavadocDefinesThem() {
        Universe universe = Universe.builder()
                .rule(LifeRule.parse("B0(0.3)/S~-5"))
                .topology(Topology.torus(70, 9))
                .generation(11)
                .build();
        universe.step();
        for (int y = 0; y < 9; y++) {
            for (int x = 0; x < 70; x++) {
                double draw = (fold(fold(fold(fold(0, -5), 11), y), x) >>> 11) * 0x1p-53;
                assertThat(universe.isAlive(x, y)).isEqualTo(draw < 0.3);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"B0(0.01)3/S23, plane", "B0(0.01)3/S23, 'T0,8'", "B0/S8(0.5), plane"})
    void chanceInEmptySpaceNeedsAFiniteBoard(String rule, String topology) {
        Universe.Builder builder = Universe.builder().rule(LifeRule.parse(rule)).topology(Topology.parse(topology));
        assertThatIllegalArgumentException().isThrownBy(builder::build).withMessageContainingAll(rule, "finite board");
    }

    @Test
    void oneRuleWithB0RunsLiterallyOnABoardAndAgainstTheBackgroundOnThePlane() {
        LifeRule rule = LifeRule.parse("B0/S");
        for (int round = 0; round < 2; round++) {
            Universe board =
                    Universe.builder().rule(rule).topology(Topology.torus(4, 4)).build();
            Universe plane = Universe.builder().rule(rule).build();
            board.step();
            plane.step();
            assertThat(board.population()).isEqualTo(16);
            assertThat(board.isBackgroundAlive()).isFalse();
            assertThat(plane.population()).isZero();
            assertThat(plane.isBackgroundAlive()).isTrue();
        }
    }

    @Test
    void rulesSpreadOverAHashTable() {
        assertThat(IntStream.range(0, 81)
                        .mapToObj(i -> LifeRule.of(Set.of(i / 9), Set.of(i % 9)).hashCode()))
                .doesNotHaveDuplicates();
    }

    private static long fold(long hash, long value) {
        long z = hash + (value + 1) * 0x9E3779B97F4A7C15L;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    private static String map(byte[] table) {
        return "MAP" + Base64.getEncoder().withoutPadding().encodeToString(table);
    }

    private static void assertLivesWhere(LifeRule rule, IntPredicate lives) {
        assertThat(IntStream.range(0, 512).filter(block -> rule.chanceOfLife(block) != (lives.test(block) ? 1 : 0)))
                .as("blocks that %s gets wrong", rule)
                .isEmpty();
    }
}
