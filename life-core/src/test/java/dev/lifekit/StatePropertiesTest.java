package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each family against its definition. */
class StatePropertiesTest {
    enum Family {
        GENERATIONS,
        HISTORY,
        SUPER,
        LONG_RANGE,
        TABLE,
        TREE,
        FUNCTION,
        ELEMENTARY,
        CHANCES;

        Law sample(Random random) {
            return switch (this) {
                case GENERATIONS -> CountingLaws.generations(random);
                case HISTORY, SUPER -> CountingLaws.marked(random, this == HISTORY);
                case LONG_RANGE ->
                    CountingLaws.longRange(
                            random,
                            2 + random.nextInt(2),
                            random.nextBoolean() ? 'M' : CountingLaws.SHAPES.charAt(random.nextInt(16)));
                case TABLE ->
                    TabulatedLaws.table(
                            random,
                            Samples.pick(random, TabulatedLaws.KINDS_OF_TABLE),
                            Samples.pick(random, List.of(3, 4, 4, 18)));
                case TREE -> TabulatedLaws.tree(random);
                case FUNCTION -> TabulatedLaws.function(random);
                case ELEMENTARY -> Law.elementary(random.nextInt(256));
                case CHANCES ->
                    Law.copying(random.nextBoolean() ? Law.MOORE : Law.VON_NEUMANN, (1 + random.nextInt(15)) / 16.0);
            };
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyBackendAgreesWithTheDefinition(Family family) {
        play(family, 0, 6, 10);
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource
    void everyBackendAgreesWithTheDefinitionAtLength(Family family) {
        play(family, 100, 130, 30);
    }

    private static void play(Family family, int firstSeed, int endSeed, int actions) {
        for (int seed = firstSeed; seed < endSeed; seed++) {
            Random random =
                    new Random(new SplittableRandom(seed + 1000L * family.name().hashCode()).nextLong());
            StateModel model = new StateModel(random, family.sample(random));
            for (int i = 0; i < actions; i++) {
                model.doSomething();
            }
        }
    }

    static List<String> kindsOfTable() {
        return TabulatedLaws.KINDS_OF_TABLE;
    }

    @ParameterizedTest
    @MethodSource("kindsOfTable")
    void aTableGivesItsFirstMatchUnderEverySymmetry(String kind) {
        Random random = new Random(kind.hashCode());
        assertOneStep(TabulatedLaws.table(random, kind, 4), random, 24, 400);
    }

    /** Up to 40 states, three cells are read as one index. */
    @ParameterizedTest
    @ValueSource(ints = {16, 17, 40, 41})
    void aVonNeumannTableIsReadRightWithAnyNumberOfStates(int states) {
        Random random = new Random(states);
        assertOneStep(TabulatedLaws.table(random, "vonNeumann rotate4", states), random, 48, 1500);
    }

    static Stream<Character> shapes() {
        return CountingLaws.SHAPES.chars().mapToObj(letter -> (char) letter);
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void everyShapeIsSummedAsDefined(char shape) {
        Random random = new Random(shape);
        for (int range : new int[] {1, 2, 7, 9}) {
            assertOneStep(CountingLaws.longRange(random, range, shape), random, 40, 150);
        }
    }

    @Test
    void squaresAreSummedAtEveryRangeThatFitsAByteAndAtEachSizeOfTile() {
        Random random = new Random(1);
        for (int range : IntStream.concat(IntStream.rangeClosed(2, 8), IntStream.of(32, 33, 70))
                .toArray()) {
            for (int i = 0; i < (range <= 8 ? 4 : 1); i++) {
                assertOneStep(CountingLaws.longRange(random, range, 'M'), random, 3 * range + 9, 100);
            }
        }
    }

    @Test
    void superIsRightForEveryMixOfStates() {
        Random random = new Random(2);
        Law law = CountingLaws.marked(random, false);
        for (int i = 0; i < 60; i++) {
            assertOneStep(law, random, 16, 200);
        }
    }

    /** Steps a soup on a torus, and checks some of its cells. */
    private static void assertOneStep(Law law, Random random, int side, int probes) {
        Pattern soup = StateReference.soup(random, law.stateCount(), side, side)
                .difference(Pattern.random(side, side / 2, 0.4, 1));
        int[][] rows = soup.toIntArray(Bounds.of(0, 0, side, side));
        Universe.Builder builder = Universe.builder()
                .rule(law.rule())
                .topology(Topology.torus(side, side))
                .pattern(soup);
        Universe dense = builder.backend(Backend.DENSE).build();
        Universe fast = builder.backend(Backend.BIT_PARALLEL).build();
        dense.step();
        fast.step();
        assertThat(fast.snapshot()).as("%s", law.rule()).isEqualTo(dense.snapshot());
        for (int i = 0; i < probes; i++) {
            int x = random.nextInt(side);
            int y = random.nextInt(side);
            int expected =
                    law.next().applyAsInt((dx, dy) -> rows[Math.floorMod(y + dy, side)][Math.floorMod(x + dx, side)]);
            assertThat(fast.state(x, y)).as("%s at (%d, %d)", law.rule(), x, y).isEqualTo(expected);
        }
    }
}
