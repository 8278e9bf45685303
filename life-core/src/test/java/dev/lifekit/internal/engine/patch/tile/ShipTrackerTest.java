package dev.lifekit.internal.engine.patch.tile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Symmetry;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShipTrackerTest {
    private static final List<Pattern> LIFE = List.of(
            Patterns.GLIDER,
            Patterns.GLIDER,
            Patterns.GLIDER,
            Patterns.LWSS,
            Patterns.HWSS,
            Patterns.BLOCK,
            Patterns.BLINKER,
            Patterns.PULSAR,
            Patterns.DIEHARD);

    /** It moves a cell in every generation under B2, and so crosses a claim as fast as anything can. */
    private static final Pattern PHOTON = Pattern.parse(".OO.\nO..O");

    @Test
    void shipsThatMeetAnythingDoAsTheRuleSays() {
        crowds(0, 40);
    }

    @Test
    @Tag("slow")
    void shipsThatMeetAnythingDoAsTheRuleSaysInManyMoreCrowds() {
        crowds(40, 2000);
    }

    private static void crowds(int firstSeed, int endSeed) {
        int carried = 0;
        for (int seed = firstSeed; seed < endSeed; seed++) {
            Random random = new Random(seed);
            boolean photons = seed % 4 == 3;
            Pattern crowd =
                    scatter(photons ? List.of(PHOTON) : LIFE, photons ? 8 : 30, 150 + random.nextInt(350), random);
            Twins twins = new Twins(photons ? "B2ae/S" : "B3/S23", "plane", crowd);
            for (int round = 0; round < (photons ? 1 : 3); round++) {
                int generations = 4 * (18 + random.nextInt(photons ? 15 : 50));
                twins.both(universe -> universe.step(generations));
                carried += twins.engine().shipsTracked();
                twins.assertAgree("seed " + seed + ", round " + round);
            }
        }
        assertThat(carried).isGreaterThan(5 * (endSeed - firstSeed));
    }

    private static Pattern scatter(List<Pattern> kinds, int count, int side, Random random) {
        Pattern.Builder all = Pattern.builder();
        for (int i = 0; i < count; i++) {
            Pattern one = kinds.get(random.nextInt(kinds.size()))
                    .transform(List.of(Symmetry.values()).get(random.nextInt(8)));
            all.add(one.moveTo(random.nextInt(side) - side / 2, random.nextInt(side) - side / 2));
        }
        return all.build();
    }

    /** Some lanes hit, some graze and some miss, at each place in a flight and in a tile. */
    @ParameterizedTest
    @ValueSource(strings = {"block", "blinker", "glider", "lwss"})
    void aGliderPassesOrHitsOnEveryLane(String name) {
        Pattern target = Patterns.named(name).orElseThrow().transform(Symmetry.ROTATE_180);
        Pattern.Builder lanes = Pattern.builder();
        for (int lane = -14; lane <= 14; lane++) {
            long x = 301L * lane;
            lanes.add(Patterns.GLIDER.moveTo(x, lane))
                    .add(target.moveTo(x + 40 + 2L * lane, 40 + 2L * lane + lane / 2 - lane));
        }
        Twins twins = new Twins("B3/S23", "plane", lanes.build());
        twins.both(universe -> universe.step(300));
        twins.assertAgree(name);
    }

    /** In one pass the cells west of the seam at x = 0 die, and move the block up by one. */
    @Test
    void aBlockThatWasPushedIsNoShip() {
        Twins twins = new Twins(
                "B3/S23", "plane", Pattern.parse("OOO..\nOO.OO\nOO.OO\n.OO..").translate(-3, 20));
        twins.tiles.step(100);
        assertThat(twins.tiles.snapshot()).isEqualTo(Patterns.BLOCK.translate(0, 20));
    }

    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B3/S02", "B2-a/S12", "B0123478/S01234678"})
    void sparksOnTheSeamsDoAsTheRuleSays(String rule) {
        Pattern.Builder sparks = Pattern.builder();
        for (int i = 0; i < 900; i++) {
            sparks.add(Pattern.random(5, 5, 0.4, i).translate(i % 30 * 56 - 2, i / 30 * 64 + 20));
        }
        Twins twins = new Twins(rule, "plane", sparks.build());
        twins.both(universe -> universe.step(72));
        twins.assertAgree(rule);
    }

    @Test
    void whateverIsDoneNextFindsTheShipsWhereTheyShouldBe() {
        List<Consumer<Universe>> actions = List.of(
                universe -> assertThat(universe.isAlive(51, 50)).isTrue(),
                universe -> assertThat(universe.population()).isEqualTo(5),
                universe -> assertThat(universe.bounds()).isEqualTo(Bounds.of(50, 50, 3, 3)),
                universe -> assertThat(universe.snapshot()).isEqualTo(Patterns.GLIDER.translate(50, 50)),
                universe -> universe.set(53, 53, true),
                universe -> universe.clear(Bounds.of(50, 50, 1, 3)),
                universe -> universe.restore(Patterns.BLOCK, 0),
                universe -> universe.step(3),
                universe -> Internals.driverOf(universe).engine().shed());
        for (int i = 0; i < actions.size(); i++) {
            Twins twins = new Twins("B3/S23", "plane", Patterns.GLIDER);
            twins.both(universe -> universe.step(200));
            assertThat(twins.engine().shipsTracked()).isEqualTo(1);
            twins.both(actions.get(i));
            twins.both(universe -> universe.step(100));
            twins.assertAgree("action " + i);
        }
    }

    @Test
    void shipsLeaveNoTrailOfTiles() {
        Universe universe = Universe.builder()
                .rule(LifeRule.parse("B2/S"))
                .backend(Backend.BIT_PARALLEL)
                .pattern(PHOTON.union(PHOTON.translate(500, 0)))
                .skipCycles(false)
                .build();
        universe.step(100_000);
        assertThat(universe.bounds()).isEqualTo(Bounds.of(0, -100_000, 504, 2));
        assertThat(((TileEngine) Internals.driverOf(universe).engine()).tileCount())
                .isLessThan(100);
    }

    @Test
    void noFailedAllocationLosesAShip() {
        Pattern crowd = scatter(LIFE, 12, 400, new Random(1));
        Universe judge =
                Universe.builder().backend(Backend.SPARSE).pattern(crowd).build();
        judge.step(400);
        int failures = 0;
        int carriedWithNoFailure = 0;
        for (int allocation = 0; allocation <= failures; allocation++) {
            int[] untilFailure = {Integer.MAX_VALUE};
            Budget budget = Budget.ofUniverse(1 << 26, () -> {
                if (untilFailure[0]-- == 0) {
                    throw new OutOfMemoryError("as the test asked");
                }
            });
            TileEngine engine = new TileEngine(new Setup(
                    Internals.dynamicsOf(LifeRule.CONWAY, Topology.plane()),
                    Surface.PLANE,
                    1,
                    Runnable::run,
                    budget.open()));
            engine.apply(Edit.reset(Internals.layersOf(crowd)));
            untilFailure[0] = allocation;
            Run run = new Run(() -> 0);
            run.start(400, Run.NO_DEADLINE);
            try {
                engine.advance(run);
            } catch (LimitExceededException refused) {
                failures++;
                engine.advance(run);
            }
            carriedWithNoFailure = engine.shipsTracked(); // as the last round has none
            assertThat(Internals.patternOf(engine.snapshot(Budget.ofHeap()))).isEqualTo(judge.snapshot());
        }
        assertThat(carriedWithNoFailure).isPositive();
        assertThat(failures).isGreaterThan(10);
    }
}
