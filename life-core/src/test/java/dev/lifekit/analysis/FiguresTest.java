package dev.lifekit.analysis;

import static dev.lifekit.analysis.Samples.decode;
import static dev.lifekit.analysis.Samples.identify;
import static dev.lifekit.analysis.Samples.universe;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Symmetry;
import dev.lifekit.Universe;
import dev.lifekit.internal.analysis.objects.Speeds;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Figures are LifeWiki's, and the names of symmetries are Catagolue's. */
class FiguresTest {
    private static Figures figuresOf(Universe universe) {
        return identify(universe).figures().orElseThrow();
    }

    @Test
    void measuresThePulsar() {
        Figures pulsar = figuresOf(Universe.of(Patterns.PULSAR.translate(1L << 40, 7)));
        assertThat(pulsar.heat()).isCloseTo(42.67, within(0.005));
        assertThat(pulsar.volatility()).isCloseTo(0.73, within(0.005));
        assertThat(pulsar)
                .returns(48L, Figures::minPopulation)
                .returns(72L, Figures::maxPopulation)
                .returns(3L, Figures::mod)
                .returns(Bounds.of((1L << 40) - 1, 6, 15, 15), Figures::bounds);
    }

    @Test
    void measuresTheGlider() {
        assertThat(figuresOf(Universe.of(Patterns.GLIDER)))
                .returns(4.0, Figures::heat)
                .returns(2L, Figures::mod)
                .returns(Bounds.of(0, 0, 3, 3), Figures::bounds)
                .returns(Optional.of(LifeRule.CONWAY), Figures::minRule)
                .returns(Optional.of(LifeRule.parse("B3678/S0235678")), Figures::maxRule);
    }

    @Test
    void theBlinkersStatorIsItsMiddle() {
        assertThat(figuresOf(Universe.of(Pattern.parse("OOO"))))
                .returns(Pattern.parse(".O"), Figures::stator)
                .returns(Pattern.parse(".O\nO.O\n.O").translate(0, -1), Figures::rotor)
                .returns(1L, Figures::mod);
    }

    @ParameterizedTest
    @CsvSource({
        "xs7_178c, C1", "xs6_bd, C2_4", "xs6_39c, C2_2", "xs9_31ego, C2_1", "xp2_7e, C2_4", "xs9_4aar, D2_+1",
        "xs14_39e0e93, D2_+1", "xs10_253w352, D2_+2", "xs5_253, D2_x", "xp2_7, D4_+1", "xs6_696, D4_+2",
                "xs6_356, D4_x1",
        "xs6_25a4, D4_x4", "xs4_252, D8_1", "xs4_33, D8_4", "xs20_178kai3z311w32, C4_1", "xp2_882030kgz010602, C4_4"
    })
    void namesTheSymmetryInEveryOrientation(String apgcode, String symmetry) {
        for (Symmetry orientation : Symmetry.values()) {
            assertThat(figuresOf(Universe.of(decode(apgcode).transform(orientation)))
                            .symmetry())
                    .isEqualTo(symmetry);
        }
    }

    @Test
    void aHexagonHasTwelveSymmetries() {
        assertThat(figuresOf(universe(Pattern.parse("OO\nO.O\n.OO"), "B/S2H", "plane"))
                        .symmetry())
                .isEqualTo("D12");
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1, 4, c/4 diagonal",
        "0, -2, 5, 2c/5 orthogonal",
        "2, 0, 4, c/2 orthogonal",
        "-2, 4, 12, '(2,1)c/6 oblique'"
    })
    void writesSpeedsInLowestTerms(int dx, int dy, int period, String speed) {
        assertThat(Speeds.of(dx, dy, period)).contains(speed);
    }

    @ParameterizedTest
    @CsvSource({"xq4_6frc, Life", "xp15_4r4z4r4, Life", "xp2_318c, B0123478/S01234678", "xq4_153, B3/S2-i34q"})
    void theRuleRangeIsExactlyWhereItRunsTheSame(String apgcode, String rule) {
        Universe original = universe(decode(apgcode), rule, "plane");
        Figures figures = figuresOf(original);
        LifeRule least = figures.minRule().orElseThrow();
        LifeRule greatest = figures.maxRule().orElseThrow();
        assertThat(runsTheSame(original, least) && runsTheSame(original, greatest))
                .isTrue();
        for (int count = 1; count <= 8 && !rule.contains("-"); count++) {
            Set<Integer> births = new HashSet<>(original.rule().birthCounts());
            boolean added = births.add(count) || !births.remove(count);
            boolean allowed = added
                    ? greatest.birthCounts().contains(count)
                    : !least.birthCounts().contains(count);
            assertThat(runsTheSame(original, LifeRule.of(births, original.rule().survivalCounts())))
                    .isEqualTo(allowed);
        }
    }

    private static boolean runsTheSame(Universe original, LifeRule rule) {
        Universe one = original.copy();
        Universe other = original.toBuilder().rule(rule).build();
        for (int i = 0; i < 30 && one.snapshot().equals(other.snapshot()); i++) {
            one.step();
            other.step();
        }
        return one.snapshot().equals(other.snapshot());
    }

    @Test
    void aChangeOfStateIsHeat() {
        // Of eight cells of wire, one becomes the electron's head, one its tail and one plain wire.
        Pattern loop = Pattern.ofStates(new int[][] {{0, 2, 1, 3, 0}, {3, 0, 0, 0, 3}, {0, 3, 3, 3, 0}});
        assertThat(figuresOf(universe(loop, "WireWorld", "plane")))
                .returns(3.0, Figures::heat)
                .returns(4L, Figures::mod)
                .returns(1.0, Figures::volatility)
                .returns(Optional.empty(), Figures::minRule);
    }
}
