package dev.lifekit;

import static dev.lifekit.CellSets.END;
import static dev.lifekit.Reference.patternOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.fail;

import dev.lifekit.Reference.Cell;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@PropertyDefaults(tries = 100, shrinking = ShrinkingMode.OFF)
class PatternTest {
    private static final Comparator<Cell> ROW_ORDER =
            Comparator.comparingLong(Cell::y).thenComparingLong(Cell::x);
    private static final Set<Cell> GLIDER =
            Set.of(new Cell(1, 0), new Cell(2, 1), new Cell(0, 2), new Cell(1, 2), new Cell(2, 2));
    private static final Set<Cell> CORNERS =
            Set.of(new Cell(-END, -END), new Cell(END, -END), new Cell(-END, END), new Cell(END, END));

    /** Checks every way of reading a pattern, and that how it was made leaves no trace in equality. */
    private static void assertHolds(Pattern pattern, Set<Cell> cells) {
        List<Cell> visited = new ArrayList<>();
        pattern.forEachCell((x, y) -> visited.add(new Cell(x, y)));
        assertThat(visited).isEqualTo(cells.stream().sorted(ROW_ORDER).toList());
        assertThat(pattern.population()).isEqualTo(cells.size());
        assertThat(pattern.isEmpty()).isEqualTo(cells.isEmpty());
        assertThat(pattern.bounds()).isEqualTo(boundsOf(cells));
        assertThat(cells).allMatch(cell -> pattern.isAlive(cell.x(), cell.y()));
        assertThat(CellSets.map(cells, cell -> new Cell(cell.x() + 1, cell.y() - 1)))
                .allMatch(cell -> pattern.isAlive(cell.x(), cell.y()) == cells.contains(cell));
        Pattern built = patternOf(cells);
        assertThat(pattern).isEqualTo(built).hasSameHashCodeAs(built);
    }

    private static Bounds boundsOf(Set<Cell> cells) {
        LongSummaryStatistics xs = cells.stream().mapToLong(Cell::x).summaryStatistics();
        LongSummaryStatistics ys = cells.stream().mapToLong(Cell::y).summaryStatistics();
        return cells.isEmpty()
                ? Bounds.of(0, 0, 0, 0)
                : Bounds.of(xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin() + 1, ys.getMax() - ys.getMin() + 1);
    }

    private static Cell image(Cell cell, Symmetry symmetry) {
        long x = cell.x();
        long y = cell.y();
        return switch (symmetry) {
            case IDENTITY -> cell;
            case ROTATE_90 -> new Cell(-y, x);
            case ROTATE_180 -> new Cell(-x, -y);
            case ROTATE_270 -> new Cell(y, -x);
            case FLIP_LEFT_RIGHT -> new Cell(-x, y);
            case FLIP_TOP_BOTTOM -> new Cell(x, -y);
            case FLIP_DIAGONAL -> new Cell(y, x);
            case FLIP_ANTIDIAGONAL -> new Cell(-y, -x);
        };
    }

    @Test
    void arraysAreReadRowByRowAndMayBeRagged() {
        assertHolds(Pattern.of(new int[][] {{0, 1}, {0, 0, 1, 0}, {1, 1, 1}, {}}), GLIDER);
        assertHolds(Pattern.of(new boolean[][] {{false, true}, {false, false, true}, {true, true, true}}), GLIDER);
        assertHolds(Pattern.of(new int[0][]), Set.of());
        assertHolds(Pattern.EMPTY, Set.of());
    }

    @ParameterizedTest
    @ValueSource(strings = {".O.\n..O\nOOO", ".o\r\n..X\r\nx*#\r\n", " O\r  O \t\rOOO\r\r"})
    void aPictureMayBeTypedInManyWays(String picture) {
        assertHolds(Pattern.parse(picture), GLIDER);
    }

    @Test
    void blankLinesOfAPictureAreRows() {
        assertHolds(Pattern.parse("\n.O\n\nO"), Set.of(new Cell(1, 1), new Cell(0, 3)));
        assertHolds(Pattern.parse(""), Set.of());
    }

    @Test
    void aBadCellIsRefusedWithItsPlace() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Pattern.of(new int[][] {{0}, {1, 0, 2}}))
                .withMessageContaining("[1][2] is 2");
        assertThatIllegalArgumentException().isThrownBy(() -> Pattern.of(new int[][] {{-1}}));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Pattern.parse("OO\n..?"))
                .withMessageContainingAll("Line 2, column 3", "?");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Pattern.parse("O\033[2J"))
                .withMessageNotContaining("\033");
        assertThatNullPointerException().isThrownBy(() -> Pattern.EMPTY.forEachCell(null));
    }

    @Test
    void aBuilderCollectsPatterns() {
        Pattern soup = Pattern.random(70, 70, 0.5, 1).translate(-9, -33);
        Pattern far = Patterns.GLIDER.moveTo(END - 2, -END);
        Pattern.Builder builder = Pattern.builder()
                .add(soup)
                .add(Patterns.PULSAR)
                .add(Pattern.EMPTY)
                .add(far);
        assertThatIllegalArgumentException().isThrownBy(() -> builder.add(far.translate(1, 0)));
        assertThat(builder.build()).isEqualTo(soup.union(Patterns.PULSAR).union(far));
    }

    @Property(seed = "1")
    void aBuilderTakesCellsInAnyOrderAndCanGoOn(@ForAll Random random) {
        Set<Cell> cells = CellSets.any(random);
        List<Cell> twice = new ArrayList<>(cells);
        twice.addAll(cells);
        Collections.shuffle(twice, random);
        Pattern.Builder builder = Pattern.builder();
        twice.forEach(cell -> builder.add(cell.x(), cell.y()));
        Pattern first = builder.build();
        Pattern second = builder.add(1000, -1000).build();
        assertHolds(first, cells);
        cells.add(new Cell(1000, -1000));
        assertHolds(second, cells);
    }

    @Property(seed = "2")
    void arraysAndTextShowAnyArea(@ForAll Random random) {
        Cell home = CellSets.home(random);
        Set<Cell> cells = CellSets.around(random, home);
        Bounds area = CellSets.areaNear(random, home);
        int[][] ints = new int[(int) area.height()][(int) area.width()];
        boolean[][] booleans = new boolean[(int) area.height()][(int) area.width()];
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < area.height(); y++, text.append('\n')) {
            for (int x = 0; x < area.width(); x++) {
                booleans[y][x] = cells.contains(new Cell(area.x() + x, area.y() + y));
                ints[y][x] = booleans[y][x] ? 1 : 0;
                text.append(booleans[y][x] ? 'O' : '.');
            }
        }
        Pattern pattern = patternOf(cells);
        assertThat(pattern.toIntArray(area)).isEqualTo(ints);
        assertThat(pattern.toBooleanArray(area)).isEqualTo(booleans);
        assertThat(pattern.toText(area)).isEqualTo(text.toString());
        assertThat(List.of(Pattern.of(ints), Pattern.of(booleans), Pattern.parse(text.toString())))
                .containsOnly(pattern.crop(area).translate(-area.x(), -area.y()));
    }

    @Test
    void anAreaTooLargeToSpellOutIsRefused() {
        for (Bounds area : List.of(
                Bounds.of(0, 0, 32_768, 32_769),
                Bounds.of(0, 0, 0, 1L << 32),
                Bounds.of(0, 0, 1L << 32, 0),
                Bounds.of(0, 0, END, END))) {
            assertThatExceptionOfType(LimitExceededException.class)
                    .isThrownBy(() -> Pattern.EMPTY.toIntArray(area))
                    .withMessageContaining("2^30");
            assertThatExceptionOfType(LimitExceededException.class)
                    .isThrownBy(() -> Pattern.EMPTY.toBooleanArray(area));
            assertThatExceptionOfType(LimitExceededException.class).isThrownBy(() -> Pattern.EMPTY.toText(area));
        }
    }

    @Property(seed = "3")
    void translateAndMoveToMoveEveryCell(@ForAll Random random) {
        Set<Cell> cells = CellSets.any(random);
        long dx = CellSets.near(random, CellSets.border(random));
        long dy = CellSets.near(random, CellSets.border(random));
        Set<Cell> moved = CellSets.map(cells, cell -> new Cell(cell.x() + dx, cell.y() + dy));
        Pattern pattern = patternOf(cells);
        assertHolds(pattern.translate(dx, dy), moved);
        assertThat(pattern.moveTo(boundsOf(moved).x(), boundsOf(moved).y())).isEqualTo(patternOf(moved));
        assertThat(pattern.translate(dx, 0).translate(0, dy).translate(-dx, -dy))
                .isEqualTo(pattern);
    }

    @Property(seed = "4")
    void symmetriesMoveEveryCellAsDocumented(@ForAll Random random, @ForAll Symmetry symmetry) {
        Set<Cell> cells = CellSets.any(random);
        assertHolds(patternOf(cells).transform(symmetry), CellSets.map(cells, cell -> image(cell, symmetry)));
    }

    @Property(seed = "5")
    void cropKeepsTheCellsOfAnArea(@ForAll Random random) {
        Cell home = CellSets.home(random);
        Set<Cell> cells = CellSets.around(random, home);
        Bounds area = CellSets.areaNear(random, home);
        assertHolds(patternOf(cells).crop(area), CellSets.within(area, cells::contains));
    }

    @Property(seed = "6")
    void patternsCombineAsSetsDo(@ForAll Random random) {
        Cell home = CellSets.home(random);
        Set<Cell> mine = CellSets.around(random, home);
        Set<Cell> theirs = CellSets.around(random, home);
        (random.nextBoolean() ? mine : theirs).addAll(CellSets.around(random, CellSets.home(random)));
        Set<Cell> either = new HashSet<>(mine);
        either.addAll(theirs);
        assertHolds(patternOf(mine).union(patternOf(theirs)), either);
        assertHolds(patternOf(mine).intersection(patternOf(theirs)), CellSets.filter(mine, theirs::contains));
        assertHolds(
                patternOf(mine).difference(patternOf(theirs)), CellSets.filter(mine, cell -> !theirs.contains(cell)));
    }

    @Property(seed = "7")
    void oneCellMakesPatternsUnequal(@ForAll Random random) {
        Cell home = CellSets.home(random);
        Set<Cell> cells = CellSets.around(random, home);
        Pattern before = patternOf(cells);
        Cell toggled = new Cell(CellSets.near(random, home.x()), CellSets.near(random, home.y()));
        if (!cells.remove(toggled)) {
            cells.add(toggled);
        }
        Pattern after = patternOf(cells);
        assertThat(before).isNotEqualTo(after).doesNotHaveSameHashCodeAs(after);
        assertThat(after).isNotEqualTo(before);
    }

    @Test
    void equalityIncludesPosition() {
        assertThat(Patterns.BLOCK)
                .isNotEqualTo(Patterns.BLOCK.translate(16, 0))
                .isNotEqualTo("OO\nOO")
                .isNotEqualTo(null);
        Pattern twins = Patterns.BLOCK.union(Patterns.BLOCK.translate(32, 0));
        Pattern strangers = Patterns.BLOCK.union(Patterns.BLINKER.translate(32, 0));
        assertThat(twins).isNotEqualTo(strangers);
        assertThat(strangers).isNotEqualTo(twins);
    }

    @Test
    void theEndsOfTheRangeHoldCells() {
        Pattern corners = patternOf(CORNERS);
        assertHolds(corners, CORNERS);
        for (Symmetry symmetry : Symmetry.values()) {
            assertHolds(corners.transform(symmetry), CORNERS);
        }
        assertHolds(corners.crop(Bounds.of(0, 0, END + 1, END + 1)), Set.of(new Cell(END, END)));
        assertHolds(Pattern.parse("O").moveTo(-END, END).moveTo(END, -END), Set.of(new Cell(END, -END)));
        assertThat(corners.toText(Bounds.of(END - 1, END, 3, 2))).isEqualTo(".O.\n...\n");
    }

    @ParameterizedTest
    @ValueSource(longs = {END + 1, -END - 1, Long.MAX_VALUE, Long.MIN_VALUE})
    void cellsBeyondTheRangeAreKeptButCannotBeAddressed(long far) {
        assertThatIllegalArgumentException().isThrownBy(() -> Pattern.builder().add(far, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> Patterns.BLOCK.moveTo(0, far));
        Pattern cell = Pattern.parse("O");
        for (Pattern beyond : List.of(cell.translate(far, 0), cell.translate(0, far))) {
            assertThat(beyond.population()).isOne();
            assertThat(beyond.isAlive(far, 0) || beyond.isAlive(0, far) || beyond.isAlive(0, 0))
                    .isFalse();
            assertThat(beyond).asString().matches("1 cell, some beyond the coordinate range, hash \\p{XDigit}+");
            assertThatExceptionOfType(ArithmeticException.class).isThrownBy(beyond::bounds);
            assertThatExceptionOfType(ArithmeticException.class).isThrownBy(() -> beyond.moveTo(0, 0));
            assertThatExceptionOfType(ArithmeticException.class)
                    .isThrownBy(() -> beyond.union(cell).forEachCell((x, y) -> fail("visited")));
        }
        Pattern opposite = Patterns.GLIDER.translate(far, far).transform(Symmetry.ROTATE_180);
        assertThat(opposite.translate(far, far)).isEqualTo(Patterns.GLIDER.transform(Symmetry.ROTATE_180));
    }

    @Test
    void aRegularPatternOfMoreCellsThanALongCountsIsCheap() {
        Pattern vast = Patterns.BLOCK;
        for (long pitch = 4; pitch < 1L << 36; pitch *= 2) {
            vast = vast.union(vast.translate(pitch, 0));
            vast = vast.union(vast.translate(0, pitch));
        }
        Pattern moved = vast.translate(-7, 5);
        assertThat(moved.exactPopulation()).isEqualTo(BigInteger.TWO.pow(70));
        assertThatExceptionOfType(ArithmeticException.class)
                .isThrownBy(moved::population)
                .withMessageContaining("exactPopulation");
        assertThat(moved.bounds()).isEqualTo(Bounds.of(-7, 5, (1L << 36) - 2, (1L << 36) - 2));
        assertThat(moved.transform(Symmetry.ROTATE_90).moveTo(0, 0))
                .isEqualTo(vast)
                .hasSameHashCodeAs(vast);
        assertThat(vast.crop(Bounds.of(1L << 35, 1L << 35, 4, 4)).moveTo(0, 0)).isEqualTo(Patterns.BLOCK);
    }

    @Property(seed = "8")
    void aSoupFollowsItsSpecification(@ForAll Random random, @ForAll long seed) {
        int width = (int) CellSets.near(random, 33);
        int height = (int) CellSets.near(random, 33);
        double density = Samples.pick(random, List.of(0.0, 0.5, 1.0, random.nextDouble()));
        assertHolds(
                Pattern.random(width, height, density, seed),
                CellSets.within(
                        Bounds.of(0, 0, width, height),
                        cell -> Reference.draw(seed, -1, cell.x(), cell.y()) < density));
    }

    @Test
    void aSoupIsTheSameInEveryRelease() {
        assertThat(Pattern.random(20, 3, 0.5, 42).toText(Bounds.of(0, 0, 20, 3)))
                .isEqualTo("""
                .O...OO..O.OOO.O.OOO
                O.OO..OO.OO.O..OOO.O
                .......O.OO..O.OO...
                """);
    }

    @Test
    void aSoupNeedsASizeAndADensity() {
        for (double density : new double[] {-0.01, 1.01, Double.NaN}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Pattern.random(4, 4, density, 1))
                    .withMessageContaining("" + density);
        }
        assertThatIllegalArgumentException().isThrownBy(() -> Pattern.random(-1, 4, 0.5, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> Pattern.random(4, -1, 0, 1));
        assertThatExceptionOfType(LimitExceededException.class)
                .isThrownBy(() -> Pattern.random(Integer.MAX_VALUE, Integer.MAX_VALUE, 0.5, 1));
        assertThat(Pattern.random(Integer.MAX_VALUE, 1 << 30, 1, 1).population())
                .isEqualTo((long) Integer.MAX_VALUE << 30);
    }

    @Test
    void toStringDrawsOnlySmallPatterns() {
        assertThat(Pattern.EMPTY).hasToString("0 cells");
        assertThat(Patterns.GLIDER.moveTo(-1, 5)).hasToString("5 cells in 3x3 at (-1, 5)\n.O.\n..O\nOOO");
        assertThat(Pattern.parse("O".repeat(80)).toString()).endsWith("\n" + "O".repeat(80));
        assertThat(Pattern.parse("O\n".repeat(81)))
                .asString()
                .matches("81 cells in 1x81 at \\(0, 0\\), hash \\p{XDigit}+");
    }
}
