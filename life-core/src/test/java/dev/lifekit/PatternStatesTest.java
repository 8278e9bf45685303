package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lifekit.Pattern.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Patterns with states, judged by plain arrays. */
class PatternStatesTest {
    private static final int SIDE = 40;
    private static final Bounds AREA = Bounds.of(0, 0, SIDE, SIDE);

    private static int[][] grid(Random random) {
        int states = Samples.pick(random, List.of(2, 3, 7, 256));
        return table((x, y) -> random.nextInt(3) == 0 ? random.nextInt(states) : 0);
    }

    private static int[][] table(java.util.function.IntBinaryOperator state) {
        int[][] rows = new int[SIDE][SIDE];
        for (int i = 0; i < SIDE * SIDE; i++) {
            rows[i / SIDE][i % SIDE] = state.applyAsInt(i % SIDE, i / SIDE);
        }
        return rows;
    }

    private static void assertHolds(Pattern pattern, int[][] expected) {
        assertThat(pattern.toIntArray(AREA)).isDeepEqualTo(expected);
        assertThat(table(pattern::state)).isDeepEqualTo(expected);
        assertThat(pattern).isEqualTo(Pattern.ofStates(expected)).hasSameHashCodeAs(Pattern.ofStates(expected));
    }

    @Property(tries = 30, seed = "1")
    void operationsKeepEachCellsState(@ForAll long seed) {
        Random random = new Random(seed);
        int[][] a = grid(random);
        int[][] b = grid(random);
        Pattern first = Pattern.ofStates(a);
        Pattern second = Pattern.ofStates(b);
        int[][] overlaid = table((x, y) -> b[y][x] != 0 ? b[y][x] : a[y][x]);
        assertHolds(first.union(second), overlaid);
        assertHolds(Pattern.builder().add(first).add(second).build(), overlaid);
        assertHolds(first.intersection(second), table((x, y) -> b[y][x] != 0 ? a[y][x] : 0));
        assertHolds(first.difference(second), table((x, y) -> b[y][x] == 0 ? a[y][x] : 0));
        assertHolds(first.translate(-7, 3).crop(AREA), table((x, y) -> x + 7 < SIDE && y >= 3 ? a[y - 3][x + 7] : 0));
        assertHolds(
                first.transform(Symmetry.ROTATE_180).translate(SIDE - 1, SIDE - 1),
                table((x, y) -> a[SIDE - 1 - y][SIDE - 1 - x]));
        assertHolds(first.mapStates(state -> state == 2 ? 2 : 0), table((x, y) -> a[y][x] == 2 ? 2 : 0));
        assertHolds(first.mapStates(any -> 6), table((x, y) -> a[y][x] == 0 ? 0 : 6));
        assertHolds(first.mapStates(state -> state * 7 % 256), table((x, y) -> a[y][x] * 7 % 256));
        assertHolds(first.mapStates(state -> state % 3), table((x, y) -> a[y][x] % 3));
        assertThat(first.highestState())
                .isEqualTo(Arrays.stream(a).flatMapToInt(Arrays::stream).max().orElseThrow());

        int[] pixels = new int[SIDE * SIDE];
        first.render(
                Viewport.of(0, 0, SIDE, SIDE), pixels, IntStream.range(100, 356).toArray());
        assertThat(table((x, y) -> pixels[y * SIDE + x] - 100)).isDeepEqualTo(a);

        List<Cell> cells = first.translate(-20, -20).cells().toList();
        assertThat(cells)
                .hasSize((int) first.population())
                .isSortedAccordingTo(Comparator.comparingLong(Cell::y).thenComparingLong(Cell::x))
                .doesNotHaveDuplicates()
                .allMatch(cell -> cell.state() == a[(int) cell.y() + 20][(int) cell.x() + 20]);
    }

    @Test
    void aMappingIsAskedOnceAboutEachStateThatOccurs() {
        List<Integer> asked = new ArrayList<>();
        Pattern mapped = Pattern.ofStates(new int[][] {{255, 0, 3, 3}}).mapStates(state -> {
            asked.add(state);
            return 1;
        });
        assertThat(mapped).isEqualTo(Pattern.parse("O.OO"));
        assertThat(asked).containsExactlyInAnyOrder(3, 255);
    }

    @Test
    void theBuilderKeepsTheLastStateGiven() {
        assertThat(Pattern.builder()
                        .setState(0, 0, 200)
                        .add(0, 0)
                        .setState(900, 9, 3)
                        .setState(900, 9, 0)
                        .build())
                .isEqualTo(Pattern.parse("O"));
    }

    @Test
    void statesThatCannotBeAreRefused() {
        Pattern three = Pattern.ofStates(new int[][] {{3}});
        assertThatIllegalArgumentException().isThrownBy(() -> Pattern.of(new int[][] {{2}}));
        assertThatIllegalArgumentException().isThrownBy(() -> Pattern.ofStates(new int[][] {{256}}));
        assertThatIllegalArgumentException().isThrownBy(() -> three.mapStates(state -> 256));
        assertThatIllegalArgumentException().isThrownBy(() -> three.mapStates(state -> -1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> three.render(Viewport.of(0, 0, 1, 1), new int[1], new int[3]));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Universe.of(three))
                .withMessageContaining("0 to 1, not 3");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Universe.of(Pattern.EMPTY).setState(0, 0, 2));
    }

    @Test
    void aStreamFindsOnlyTheCellsThatAreAskedFor() {
        assertThat(Pattern.filled(Bounds.of(5, 7, 1000, 1L << 50)).cells().limit(2))
                .containsExactly(new Cell(5, 7, 1), new Cell(6, 7, 1));
    }

    @Test
    void patternsThatDifferPrintDifferently() {
        Pattern soup = Pattern.random(200, 200, 0.5, 1);
        assertThat(soup.toString())
                .isNotEqualTo(soup.transform(Symmetry.ROTATE_180).moveTo(0, 0).toString());
        assertThat(soup.toString()).isNotEqualTo(soup.mapStates(any -> 2).toString());
        assertThat(Pattern.ofStates(new int[][] {{1, 0, 2, 10}}).toString()).endsWith("\n 1, 0, 2,10");
    }
}
