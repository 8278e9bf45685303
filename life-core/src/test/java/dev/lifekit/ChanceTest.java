package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

/** Rules from functions that call {@link LifeRule.Block#chance}. */
class ChanceTest {
    private static final List<Backend> BACKENDS = List.of(Backend.AUTO, Backend.BIT_PARALLEL, Backend.DENSE);

    private static LifeRule fire(double growth, double spread, double lightning) {
        return LifeRule.of(3, block -> switch (block.state(0, 0)) {
            case 0 -> block.chance(growth) ? 1 : 0;
            case 1 -> (block.count(2) > 0 && block.chance(spread)) || block.chance(lightning) ? 2 : 1;
            default -> 0;
        });
    }

    private static Universe universe(LifeRule rule, String topology, Pattern cells, Backend backend) {
        return Universe.builder()
                .rule(rule)
                .topology(Topology.parse(topology))
                .pattern(cells)
                .backend(backend)
                .build();
    }

    @Test
    void aCellGetsTheHighestStateWhoseChanceIsAboveItsDraw() {
        LifeRule dice = LifeRule.of(4, block -> block.chance(0.5) ? 1 : block.chance(0.25) ? 3 : 0)
                .withSeed(-9);
        for (Backend backend : BACKENDS) {
            Universe universe = universe(dice, "bounded:70x9", Pattern.EMPTY, backend);
            for (int generation = 0; generation < 5; generation++) {
                universe.step();
                for (int cell = 0; cell < 70 * 9; cell++) {
                    double draw = Reference.draw(-9, generation, cell % 70, cell / 70);
                    assertThat(universe.state(cell % 70, cell / 70)).isEqualTo(draw < 0.125 ? 3 : draw < 0.625 ? 1 : 0);
                }
            }
        }
    }

    @Test
    void theRatesOfAForestFireMatchItsChances() {
        Universe forest = universe(fire(0.05, 0.7, 0.002).withSeed(3), "torus:100x100", Pattern.EMPTY, Backend.AUTO);
        // The cases are bare ground, a tree beside a fire, any other tree, and a fire.
        double[] chances = {0.05, 1 - 0.3 * 0.998, 0.002, 1};
        long[] trials = new long[4];
        long[] changes = new long[4];
        for (int generation = 0; generation < 60; generation++) {
            int[][] before = forest.snapshot().toIntArray(forest.topology().bounds());
            forest.step();
            for (int y = 0; y < 100; y++) {
                for (int x = 0; x < 100; x++) {
                    boolean nearFire = false;
                    for (int i = 0; i < 9; i++) {
                        nearFire |= before[(y + 99 + i / 3) % 100][(x + 99 + i % 3) % 100] == 2;
                    }
                    int kind = before[y][x] == 0 ? 0 : before[y][x] == 2 ? 3 : nearFire ? 1 : 2;
                    trials[kind]++;
                    changes[kind] += forest.state(x, y) == (before[y][x] + 1) % 3 ? 1 : 0;
                }
            }
        }
        for (int kind = 0; kind < 4; kind++) {
            double deviation = Math.sqrt(chances[kind] * (1 - chances[kind]) / trials[kind]);
            assertThat(trials[kind]).isGreaterThan(5_000);
            assertThat((double) changes[kind] / trials[kind]).isCloseTo(chances[kind], within(4 * deviation));
        }
    }

    /** Rare chances leave most cells unchanged for a while, which is when a cell could wrongly be left asleep. */
    @Test
    void backendsAgreeThroughEditsCopiesAndRestores() {
        LifeRule rare = fire(0, 0.4, 0.004).withSeed(1);
        LifeRule drift = LifeRule.of(2, block -> block.chance(0.02) ? block.state(1, -1) : block.state(0, 0));
        LifeRule flicker = LifeRule.of(3, block -> switch (block.state(0, 0)) {
            case 1 -> 2;
            case 2 -> block.chance(0.95) ? 1 : 0;
            default -> 0;
        });
        LifeRule cyclic = LifeRule.of(256, block -> {
            int state = block.state(0, 0);
            return state > 0 && block.chance(0.3)
                    ? (state + 1) % 256
                    : state > 0 && state < 9 ? block.state(0, 1) : state;
        });
        LifeRule dice = LifeRule.of(
                3, block -> block.count(1) == 2 && block.chance(0.1) ? (block.chance(0.5) ? 1 : 2) : block.state(0, 0));
        LifeRule growing = fire(0.002, 1, 0.01);
        Random random = new Random(5);
        for (LifeRule rule : List.of(rare, drift, flicker, cyclic, dice, growing)) {
            for (String topology : List.of("plane", "torus:70x67", "K66*,20", "walled:9x70")) {
                if (topology.equals("plane") && rule.equals(growing)) {
                    continue;
                }
                Pattern start = StateReference.soup(random, rule.stateCount(), 9, 9);
                Universe plain = universe(rule, topology, start, Backend.DENSE);
                Universe fast = universe(rule, topology, start, Backend.BIT_PARALLEL);
                for (int round = 0; round < 12; round++) {
                    int generations = 1 + random.nextInt(6);
                    plain.step(generations);
                    fast.step(generations);
                    assertThat(fast.snapshot()).isEqualTo(plain.snapshot());
                    assertThat(fast.population()).isEqualTo(plain.population());
                    int y = random.nextInt(20);
                    plain.set(round % 9, y, true);
                    fast.set(round % 9, y, true);
                    if (round == 5) {
                        fast = fast.copy();
                    } else if (round == 8) {
                        fast.step(3);
                        fast.restore(plain.snapshot(), plain.generation());
                    }
                }
            }
        }
    }

    @Test
    void aFunctionThatANotationCanExpressEqualsThatRule() {
        LifeRule rule = LifeRule.of(2, block -> {
            int count = block.count(1);
            return (block.state(0, 0) == 0 ? count == 3 && !block.chance(0.8) : count == 2 || count == 3) ? 1 : 0;
        });
        assertThat(rule.withSeed(4)).isEqualTo(LifeRule.parse("B3(0.2)/S23~4")).hasToString("B3(0.2)/S23~4");
        assertThat(LifeRule.of(3, block -> block.chance(0.5) || block.chance(1) ? 1 : 2)
                        .isDeterministic())
                .isTrue();
        assertThat(LifeRule.CONWAY.withSeed(4)).isEqualTo(LifeRule.CONWAY);
    }

    @Test
    void theRuleFileReadsBackWithItsSeed() {
        LifeRule drift = LifeRule.of(2, block -> block.chance(1.0 / 3) ? block.state(1, 0) : 0);
        LifeRule wide = LifeRule.of(200, block -> block.chance(0.1) && block.count(7) > 1 ? 199 : block.state(0, 0));
        for (LifeRule rule : List.of(fire(0.01, 1, 1e-9).withSeed(Long.MIN_VALUE), drift, wide)) {
            LifeRule read = LifeRule.parse(rule.ruleFileText().orElseThrow());
            assertThat(read).isEqualTo(rule).hasSameHashCodeAs(rule).hasToString(rule.toString());
            assertThat(read.withSeed(8)).isEqualTo(rule.withSeed(8)).isNotEqualTo(rule);
            assertThat(read.withSeed(8).toString()).isNotEqualTo(rule.toString());
        }
        assertThat(drift.chanceOfLife(0b000_001_000)).isCloseTo(1.0 / 3, within(1e-15));
    }

    @Test
    void aDamagedRuleFileIsRefusedWithItsLine() {
        String text = fire(0.25, 1, 0.5).ruleFileText().orElseThrow();
        List<String> damaged = List.of(
                text.replace("1:0.25", "1:0.26"),
                text.replace("1:0.25", "3:0.25"),
                text.replace("states 3\n", ""),
                text.replace("neighbours 8", "neighbours 5"),
                text.replace("seed 0", "seed"),
                text.replace("outcome 0:1\n", ""),
                text.replaceFirst("node 1", "node 999"),
                text.replaceFirst("node 1", "node 3*1"),
                text.substring(0, text.lastIndexOf("node")));
        for (String each : damaged) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> LifeRule.parse(each))
                    .withMessageContaining(", line ");
        }
    }

    @Test
    void aFunctionWithItsOwnRandomNumbersIsRefused() {
        Random random = new Random(1);
        List<ToIntFunction<LifeRule.Block>> functions = List.of(
                block -> random.nextInt(3),
                block -> block.state(0, 0) == 1 && block.count(2) == 0 && random.nextDouble() < 0.001 ? 2 : 0,
                block -> block.chance(random.nextDouble()) ? 1 : 0,
                block -> block.state(random.nextInt(3) - 1, random.nextInt(3) - 1));
        for (ToIntFunction<LifeRule.Block> function : functions) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> LifeRule.of(3, function))
                    .withMessageContaining("block.chance(p)");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.of((alive, count) -> count == 3 && random.nextDouble() < 0.99))
                .withMessageContaining("block.chance(p)");
    }

    @Test
    void whatCannotRunIsRefusedWithTheCause() {
        for (double chance : new double[] {-0.1, 1.5, Double.NaN}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> fire(chance, 1, 0))
                    .withMessageContaining("from 0 to 1");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.of(2, block -> {
                    int heads = 0;
                    while (block.chance(0.5)) {
                        heads++;
                    }
                    return heads % 2;
                }))
                .withMessageContaining("limit of 1024");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> universe(fire(0.1, 1, 0), "plane", Pattern.EMPTY, Backend.AUTO))
                .withMessageContaining("finite board");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> universe(fire(0, 0.5, 0), "plane", Pattern.EMPTY, Backend.HASHLIFE))
                .withMessageContaining("chances");
    }
}
