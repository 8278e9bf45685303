package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TrailsTest {
    private static final int[] LIVE = {1, 2, 3, 4, 5};
    private static final int[] DEAD = {-1, -2, -3, 0};

    private final Trails trails = new Trails();

    @ParameterizedTest
    @EnumSource
    void agesAndPixelsFollowAPlainCountThroughPansAndZooms(Backend backend) {
        Universe universe = Universe.builder()
                .backend(backend)
                .pattern(Pattern.random(150, 30, 0.4, 1).translate(-20, -10))
                .build();
        Random random = new Random(1);
        Viewport view = Viewport.of(-7, -3, 131, 11);
        Map<List<Long>, Integer> ages = Map.of();
        for (int frame = 0; frame < 60; frame++) {
            universe.step();
            if (frame % 3 == 0) {
                view = view.pan(random.nextInt(11) - 5, random.nextInt(5) - 2);
            }
            if (frame % 8 == 7) {
                view = view.zoom(new double[] {3, 0.5, 0.1, 0.3, 2, 2, 1.5}[frame / 8], 40, 5);
            }
            trails.update(universe, view);

            int[] alive = new int[131 * 11];
            universe.render(view, alive, 1, 0);
            Map<List<Long>, Integer> next = new HashMap<>();
            int[] expected = new int[alive.length];
            int[] expectedAges = new int[alive.length];
            int[] actualAges = new int[alive.length];
            for (int i = 0; i < alive.length; i++) {
                List<Long> sample = List.of(view.cellX(i % 131), view.cellY(i / 131), view.cellsPerPixel());
                int was = ages.getOrDefault(sample, 0);
                int age = alive[i] == 1 ? Math.max(was, 0) + 1 : was == 0 ? 0 : Math.min(was, 0) - 1;
                next.put(sample, age);
                expected[i] = age < -3 ? 0 : Math.min(age, 5);
                expectedAges[i] = age;
                actualAges[i] = trails.age(sample.get(0), sample.get(1));
            }
            ages = next;
            int[] pixels = new int[alive.length];
            trails.render(pixels, LIVE, DEAD);
            assertThat(actualAges).isEqualTo(expectedAges);
            assertThat(pixels).isEqualTo(expected);
        }
    }

    @Test
    void agesStopAtAThousandAndStayThere() {
        Universe universe = Universe.of(Patterns.BLOCK.union(Pattern.parse("O").moveTo(90, 40)));
        Viewport view = Viewport.of(0, 0, 100, 50);
        for (int frame = 1; frame < 9000; frame++, universe.step()) {
            trails.update(universe, view);
            int lone = frame == 1 ? 1 : frame > 1000 ? 0 : 1 - frame;
            assertThat(new int[] {trails.age(1, 1), trails.age(90, 40), trails.age(99, 49)})
                    .isEqualTo(new int[] {Math.min(frame, 1000), lone, 0});
        }
    }

    @Test
    void aPausedDisplayShowsEditsButDoesNotAge() {
        Universe universe = Universe.of(Patterns.BLOCK);
        Viewport view = Viewport.of(0, 0, 4, 1);
        trails.update(universe, view);
        universe.step(7);
        trails.update(universe, view);
        universe.set(0, 0, false);
        universe.set(3, 0, true);
        trails.update(universe, view);
        trails.update(universe.copy(), view);
        assertThat(IntStream.range(0, 5).map(x -> trails.age(x, 0))).containsExactly(-1, 2, 0, 1, 0);
        Trails fresh = new Trails();
        fresh.update(universe, view);
        assertThat(IntStream.range(0, 5).map(x -> fresh.age(x, 0))).containsExactly(0, 1, 0, 1, 0);
    }

    @Test
    void anUndoneStrokeLeavesNoTrail() {
        Universe universe = Universe.of(Patterns.BLOCK);
        Viewport view = Viewport.of(0, 0, 9, 1);
        for (boolean drawn : new boolean[] {false, true, false}) {
            universe.set(8, 0, drawn);
            trails.update(universe, view);
            assertThat(trails.age(8, 0)).isEqualTo(drawn ? 1 : 0);
        }
    }

    @Test
    void aGradientBlendsEachByte() {
        assertThat(Trails.gradient(5, 0xFF000000, 0xFF402010, 0x01402090))
                .containsExactly(0xFF000000, 0xFF201008, 0xFF402010, 0x80402050, 0x01402090);
        assertThat(Trails.gradient(3, 0x402010, 0x000000)).containsExactly(0xFF402010, 0xFF201008, 0xFF000000);
    }

    @Test
    void refusesWhatCannotBeDrawn() {
        trails.update(Universe.of(Patterns.BLOCK), Viewport.of(0, 0, 3, 3));
        assertThatIllegalArgumentException().isThrownBy(() -> trails.render(new int[8], LIVE, DEAD));
        assertThatIllegalArgumentException().isThrownBy(() -> trails.render(new int[9], new int[0], DEAD));
        assertThatIllegalArgumentException().isThrownBy(() -> trails.render(new int[9], LIVE, new int[1001]));
        assertThatIllegalArgumentException().isThrownBy(() -> Trails.gradient(9, 0));
    }
}
