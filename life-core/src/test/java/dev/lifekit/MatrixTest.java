package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks {@link LifeRule#next} against nested loops. The sizes lie on both sides of the edges of leaves and words. */
class MatrixTest {
    @ParameterizedTest
    @CsvSource({"1,1", "1,70", "70,1", "12,10", "16,16", "17,33", "56,57", "63,5", "64,64", "65,66", "129,20", "60,800"
    })
    void aGenerationIsThatOfTheDefinition(int width, int height) {
        check("B3/S23", width, height, (state, around) -> around == 3 || (state == 1 && around == 2) ? 1 : 0);
        check(
                "B02/S1",
                width,
                height,
                (state, around) -> (state == 0 ? around == 0 || around == 2 : around == 1) ? 1 : 0);
        check("Brian's Brain", width, height, (state, around) -> state > 0 ? (state + 1) % 3 : around == 2 ? 1 : 0);
        check("WireWorld", width, height, (state, heads) -> switch (state) {
            case 0 -> 0;
            case 3 -> heads == 1 || heads == 2 ? 1 : 3;
            default -> state + 1;
        });
    }

    /** The function takes a cell's state and its number of neighbours in state 1. */
    private static void check(String name, int width, int height, IntBinaryOperator definition) {
        LifeRule rule = LifeRule.parse(name);
        Random random = new Random(31L * width + height);
        int[][] cells = new int[height][];
        Arrays.setAll(cells, y -> random.ints(width, 0, rule.stateCount()).toArray());
        int[][] given = Arrays.stream(cells).map(int[]::clone).toArray(int[][]::new);
        int[][] expected = new int[height][width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                expected[y][x] = definition.applyAsInt(cells[y][x], neighboursInStateOne(cells, x, y));
            }
        }
        assertThat(rule.next(given)).as(name).isEqualTo(expected);
        assertThat(given).isEqualTo(cells);
    }

    private static int neighboursInStateOne(int[][] cells, int x, int y) {
        int count = 0;
        for (int row = Math.max(0, y - 1); row <= Math.min(cells.length - 1, y + 1); row++) {
            for (int column = Math.max(0, x - 1); column <= Math.min(cells[0].length - 1, x + 1); column++) {
                count += (row != y || column != x) && cells[row][column] == 1 ? 1 : 0;
            }
        }
        return count;
    }

    @Test
    void aMatrixWithoutCellsKeepsItsShape() {
        assertThat(LifeRule.CONWAY.next(new int[0][])).isEmpty();
        assertThat(LifeRule.CONWAY.next(new int[3][0])).isEqualTo(new int[3][0]);
    }

    @Test
    void whatIsNotABoardIsRefusedWithItsPlace() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.CONWAY.next(new int[][] {{0, 1}, {1}}))
                .withMessageContaining("[1] has 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.CONWAY.next(new int[][] {{0, 1}, {1, 2}}))
                .withMessageContaining("[1][1] is 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.parse("WireWorld").next(new int[][] {{3, -1}}))
                .withMessage("A cell is from 0 to 3, but [0][1] is -1");
    }

    @Test
    void aRuleWithChancesIsRefused() {
        assertThatIllegalStateException()
                .isThrownBy(() -> LifeRule.parse("B3/S234(0.2)").next(new int[2][2]))
                .withMessageContaining("Universe");
    }
}
