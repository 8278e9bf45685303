package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZoomedOutStatesTest {
    /** The colours fall as the states rise, so that comparing colours in place of states gives a wrong picture. */
    private static final int[] PALETTE =
            IntStream.range(0, 256).map(state -> -1 - state).toArray();

    private static Universe universe(Backend backend, int stateCount, Pattern pattern) {
        return Universe.builder()
                .backend(backend)
                .rule(LifeRule.parse("B2/S/C" + stateCount))
                .pattern(pattern)
                .build();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 9, 200})
    void aPixelShowsItsLowestLiveStateOnEveryBackend(int stateCount) {
        Random random = new Random(stateCount);
        Pattern.Builder builder = Pattern.builder();
        for (int i = 0; i < 150; i++) {
            builder.setState(random.nextInt(-90, 90), random.nextInt(-90, 90), random.nextInt(1, stateCount));
        }
        Pattern pattern = builder.build();
        List<Pattern.Cell> cells = pattern.cells().toList();
        List<Universe> universes = Arrays.stream(Backend.values())
                .filter(backend -> backend != Backend.SPARSE) // it has only two states
                .map(backend -> universe(backend, stateCount, pattern))
                .toList();
        for (long scale : new long[] {2, 7, 16, 17, 32, 50, 5_000}) {
            for (boolean hexagons : new boolean[] {false, true}) {
                Viewport view = Viewport.of(-3 * scale + 5, -2 * scale - 3, 6, 5)
                        .withCellsPerPixel(scale)
                        .withHexagons(hexagons);
                int[] expected = new int[30];
                Arrays.setAll(expected, at -> {
                    Bounds shown = Bounds.of(view.cellX(at % 6, at / 6), view.cellY(at % 6, at / 6), scale, scale);
                    return PALETTE[
                            cells.stream()
                                    .filter(cell -> shown.contains(cell.x(), cell.y()))
                                    .mapToInt(Pattern.Cell::state)
                                    .min()
                                    .orElse(0)];
                });
                int[] pixels = new int[30];
                pattern.render(view, pixels, PALETTE);
                assertThat(pixels).as("%s", view).isEqualTo(expected);
                for (Universe universe : universes) {
                    Arrays.fill(pixels, 0);
                    universe.render(view, pixels, PALETTE);
                    assertThat(pixels).as("%s, %s", universe.backend(), view).isEqualTo(expected);
                }
            }
        }
    }

    @Test
    void vastAreasThatMeetAtTheEdgesOfPixelsKeepTheirColours() {
        long side = (1L << 50) + 3;
        Pattern square = Pattern.filled(Bounds.of(0, 0, side, side));
        Pattern pattern = square.union(square.translate(side, 0).mapStates(any -> 2))
                .union(square.translate(0, side).mapStates(any -> 3));
        Viewport view = Viewport.of(0, 0, 2, 2).withCellsPerPixel(side);
        int[] pixels = new int[4];
        pattern.render(view, pixels, PALETTE);
        assertThat(pixels).containsExactly(PALETTE[1], PALETTE[2], PALETTE[3], PALETTE[0]);
        Arrays.fill(pixels, 0);
        universe(Backend.HASHLIFE, 4, pattern).render(view, pixels, PALETTE);
        assertThat(pixels).containsExactly(PALETTE[1], PALETTE[2], PALETTE[3], PALETTE[0]);
    }
}
