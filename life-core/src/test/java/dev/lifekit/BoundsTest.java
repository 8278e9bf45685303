package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lifekit.Reference.Cell;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BoundsTest {
    private static final long REACH = 1L << 62;
    private static final Bounds BOX = Bounds.of(-1, 5, 3, 2);

    @Test
    void itIsAValue() {
        assertThat(List.of(BOX.x(), BOX.y(), BOX.width(), BOX.height())).containsExactly(-1L, 5L, 3L, 2L);
        assertThat(BOX)
                .isEqualTo(Bounds.of(-1, 5, 3, 2))
                .hasSameHashCodeAs(Bounds.of(-1, 5, 3, 2))
                .hasToString("3x2 at (-1, 5)")
                .isNotEqualTo(null);
        for (Bounds other : List.of(
                Bounds.of(1, 5, 3, 2), Bounds.of(-1, 6, 3, 2), Bounds.of(-1, 5, 4, 2), Bounds.of(-1, 5, 3, 3))) {
            assertThat(BOX).isNotEqualTo(other).doesNotHaveSameHashCodeAs(other);
        }
    }

    @Test
    void itHoldsItsCellsAndNoOthers() {
        assertThat(CellSets.within(Bounds.of(-9, -9, 20, 20), cell -> BOX.contains(cell.x(), cell.y())))
                .containsOnly(
                        new Cell(-1, 5),
                        new Cell(0, 5),
                        new Cell(1, 5),
                        new Cell(-1, 6),
                        new Cell(0, 6),
                        new Cell(1, 6));
    }

    @Property(tries = 500, seed = "1")
    void emptinessAndContainmentAreThoseOfItsCells(@ForAll Random random) {
        Bounds outer = Bounds.of(random.nextInt(-2, 1), random.nextInt(-2, 1), random.nextInt(6), random.nextInt(6));
        Bounds inner = Bounds.of(random.nextInt(-2, 2), random.nextInt(-2, 2), random.nextInt(4), random.nextInt(4));
        Set<Cell> cells = CellSets.within(outer, cell -> true);
        assertThat(outer.isEmpty()).isEqualTo(cells.isEmpty());
        assertThat(outer.contains(inner)).isEqualTo(cells.containsAll(CellSets.within(inner, cell -> true)));
    }

    @Test
    void theLargestRectangleDoesNotOverflow() {
        Bounds all = Bounds.of(1 - REACH, 1 - REACH, 2 * (REACH - 1), 2 * (REACH - 1));
        assertThat(all.contains(all)).isTrue();
        assertThat(all.contains(1 - REACH, REACH - 2)).isTrue();
        for (long outside : new long[] {Long.MIN_VALUE, -REACH, REACH - 1, Long.MAX_VALUE}) {
            assertThat(all.contains(outside, 0) || all.contains(0, outside)).isFalse();
        }
        assertThat(Patterns.GLIDER.crop(all)).isEqualTo(Patterns.GLIDER);
    }

    @Test
    void negativeSidesAndFarEdgesAreRefused() {
        long[][] spans = {
            {0, -1}, {-REACH, 1}, {REACH, 0}, {REACH - 1, 1}, {0, REACH}, {5, Long.MAX_VALUE}, {Long.MIN_VALUE, 0}
        };
        for (long[] span : spans) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Bounds.of(span[0], 0, span[1], 1))
                    .withMessageContaining(span[1] + "x1 at (" + span[0] + ", 0)");
            assertThatIllegalArgumentException().isThrownBy(() -> Bounds.of(0, span[0], 1, span[1]));
        }
    }
}
