package dev.lifekit;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Reference.Cell;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@link Reference} judges {@link PlainHashLife} on short runs, and that judges the backend on runs too long for the reference. */
class HashLifeSpecificationTest {
    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B36/S23", "B2-a/S12", "B2/S34H", "B13/S012V"})
    void thePlainOneAgreesWithTheReference(String notation) {
        LifeRule rule = LifeRule.parse(notation);
        Pattern soup = Pattern.random(12, 12, 0.4, 3).translate(-9, -2);
        Reference reference = new Reference(rule, Topology.plane());
        reference.cells = Reference.cellsOf(soup);
        PlainHashLife plain = new PlainHashLife(definitionOf(rule), statesOf(soup));
        for (int generations : new int[] {1, 2, 4, 16, 1, 11}) {
            reference.step(generations);
            plain.step(generations);
            assertThat(plain.cells().keySet()).isNotEmpty().isEqualTo(reference.cells);
        }
    }

    /** The population is bgolly's. */
    @Test
    void thePlainOneCountsTheGosperGun() {
        PlainHashLife gun = new PlainHashLife(definitionOf(LifeRule.CONWAY), statesOf(Patterns.GOSPER_GUN));
        gun.step(1_000_000_000_000L);
        assertThat(gun.population()).isEqualTo(166_666_666_713L);
    }

    @ParameterizedTest
    @CsvSource({"B3/S23, 1", "B3/S23, 2", "B36/S23, 3", "B3/S2-i34q, 4", "B2/S34H, 5"})
    void theBackendAgreesOnTheFarFutureOfASoup(String notation, long seed) {
        LifeRule rule = LifeRule.parse(notation);
        Random random = new Random(seed);
        assertAgree(
                rule,
                definitionOf(rule),
                Pattern.random(20, 20, 0.4, seed).translate(-13, -4),
                random.nextInt(100),
                random.nextLong(1L << 20),
                1L << 30,
                random.nextLong(1L << 40));
    }

    /** This rule copies any pattern, and has few cells at a generation with few set bits. It has no symmetry to hide a mistake. */
    @ParameterizedTest
    @ValueSource(ints = {4, 16, 32})
    void theBackendAgreesOnAReplicatorWithManyStates(int states) {
        ToIntFunction<IntBinaryOperator> next = at -> at.applyAsInt(0, -1) ^ at.applyAsInt(-1, 0) ^ at.applyAsInt(0, 0);
        Random random = new Random(states);
        Pattern.Builder seed = Pattern.builder();
        for (int i = 0; i < 9; i++) {
            seed.setState(i % 3, i / 3, random.nextInt(states));
        }
        assertAgree(
                LifeRule.of(states, block -> next.applyAsInt(block::state)), next, seed.build(), 1L << 30, 1L << 12, 3);
    }

    private static void assertAgree(
            LifeRule rule, ToIntFunction<IntBinaryOperator> definition, Pattern start, long... steps) {
        Universe backend = Universe.builder()
                .backend(Backend.HASHLIFE)
                .rule(rule)
                .pattern(start)
                .build();
        PlainHashLife plain = new PlainHashLife(definition, statesOf(start));
        for (long generations : steps) {
            backend.step(generations);
            plain.step(generations);
            assertThat(statesOf(backend.snapshot())).isNotEmpty().isEqualTo(plain.cells());
        }
    }

    static ToIntFunction<IntBinaryOperator> definitionOf(LifeRule rule) {
        return at -> {
            int block = 0;
            for (int i = 0; i < 9; i++) {
                block = 2 * block + at.applyAsInt(i % 3 - 1, i / 3 - 1);
            }
            return (int) rule.chanceOfLife(block);
        };
    }

    static Map<Cell, Integer> statesOf(Pattern pattern) {
        return pattern.cells().collect(toMap(cell -> new Cell(cell.x(), cell.y()), Pattern.Cell::state));
    }
}
