package dev.lifekit;

import static dev.lifekit.Reference.patternOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.lifekit.Reference.Cell;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HexagonsTest {
    private static final Viewport VIEW = Viewport.of(0, 0, 61, 50).withHexagons(true);

    private static Cell under(Viewport view, int x, int y) {
        return new Cell(view.cellX(x, y), view.cellY(x, y));
    }

    private static int[] drawn(Pattern pattern, Viewport view) {
        int[] pixels = new int[view.width() * view.height()];
        pattern.render(view, pixels, 1, 0);
        return pixels;
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 7, 8, 12, 13})
    void aCellTouchesExactlyItsSixNeighbours(int size) {
        Viewport view = VIEW.withPixelsPerCell(size);
        for (Cell cell : List.of(new Cell(0, 0), new Cell(-3, 1))) {
            Set<Cell> touching = new HashSet<>();
            for (int x = -80; x < 80; x++) {
                for (int y = -80; y < 80; y++) {
                    int left = view.pixelX(cell.x(), cell.y()) + x;
                    int top = view.pixelY(cell.y()) + y;
                    if (under(view, left, top).equals(cell)) {
                        assertThat(x).isBetween(0, size - 1);
                        assertThat(y).isNotNegative();
                        touching.addAll(List.of(under(view, left - 1, top), under(view, left + 1, top)));
                        touching.addAll(List.of(under(view, left, top - 1), under(view, left, top + 1)));
                    }
                }
            }
            assertThat(CellSets.map(touching, other -> new Cell(other.x() - cell.x(), other.y() - cell.y())))
                    .containsExactlyInAnyOrder(
                            new Cell(0, 0),
                            new Cell(0, -1),
                            new Cell(1, 0),
                            new Cell(1, 1),
                            new Cell(0, 1),
                            new Cell(-1, 0),
                            new Cell(-1, -1));
        }
    }

    @Test
    void everyPixelShowsTheCellsThatItPicks() {
        Random random = new Random(1);
        for (double zoom : new double[] {1e-6, 1 / 40.0, 1 / 17.0, 1 / 3.0, 0.5, 1, 2, 3, 4, 5, 8, 11, 30}) {
            Cell home = CellSets.home(random);
            Set<Cell> cells = CellSets.around(random, home);
            Pattern pattern = patternOf(cells);
            Viewport fitted = VIEW.fit(Bounds.of(home.x(), home.y(), 1, 1));
            Viewport view =
                    fitted.zoom(zoom / fitted.pixelsPerCell(), 30, 25).pan(random.nextInt(9), random.nextInt(9));
            int[] expected = new int[61 * 50];
            Arrays.setAll(expected, at -> {
                Cell first = under(view, at % 61, at / 61);
                Bounds shown = Bounds.of(first.x(), first.y(), view.cellsPerPixel(), view.cellsPerPixel());
                assertThat(view.bounds().contains(shown)).isTrue();
                return cells.stream().anyMatch(cell -> shown.contains(cell.x(), cell.y())) ? 1 : 0;
            });
            assertThat(drawn(pattern, view)).as("%s", view).isEqualTo(expected);

            int[] pixels = new int[expected.length];
            Universe universe =
                    Universe.builder().backend(Backend.SPARSE).pattern(pattern).build();
            universe.render(view, pixels, 1, 0);
            assertThat(pixels).isEqualTo(expected);

            Arrays.fill(pixels, -1);
            Trails trails = new Trails();
            trails.update(universe, view);
            trails.render(pixels, new int[] {1}, new int[] {0});
            assertThat(pixels).isEqualTo(expected);
        }
    }

    @Test
    void fittingShowsEveryCornerWhole() {
        Random random = new Random(2);
        for (int i = 0; i < 500; i++) {
            int most = 1 << random.nextInt(1, 12);
            Bounds area = Bounds.of(
                    random.nextInt(-99, 99), random.nextInt(-99, 99), random.nextInt(1, most), random.nextInt(1, most));
            Viewport view =
                    VIEW.resize(random.nextInt(8, 70), random.nextInt(8, 70)).fit(area);
            for (long x : new long[] {area.x(), area.x() + area.width() - 1}) {
                for (long y : new long[] {area.y(), area.y() + area.height() - 1}) {
                    Pattern corner = patternOf(Set.of(new Cell(x, y)));
                    Viewport wider = view.resize(view.width() + 20, view.height() + 20);
                    assertThat(IntStream.of(drawn(corner, view)).sum())
                            .as("%s in %s", area, view)
                            .isPositive()
                            .isEqualTo(IntStream.of(drawn(corner, wider)).sum());
                }
            }
        }
    }

    @Test
    void changingTheGridKeepsTheMiddleCell() {
        Viewport squares = Viewport.of(100, -70, 200, 100).withPixelsPerCell(9);
        Viewport hexagons = squares.withHexagons(true);
        assertThat(under(hexagons, 100, 50)).isEqualTo(under(squares, 100, 50));
        assertThat(under(hexagons.withHexagons(false), 100, 50)).isEqualTo(under(squares, 100, 50));
        assertThatIllegalStateException().isThrownBy(() -> hexagons.cellX(0));
    }

    @Test
    void movesStopBeforeCoordinatesOverflow() {
        for (Viewport start : List.of(VIEW, VIEW.resize(1, 1), VIEW.resize(900, 3), VIEW.resize(3, 900))) {
            for (double factor : new double[] {1e-30, 1e-15}) {
                for (int corner = 0; corner < 4; corner++) {
                    int right = corner % 2 == 0 ? Integer.MAX_VALUE : Integer.MIN_VALUE;
                    int down = corner < 2 ? Integer.MAX_VALUE : Integer.MIN_VALUE;
                    Viewport far = start.zoom(factor, 0, 0).pan(right, down);
                    for (Viewport view : List.of(
                            far, far.zoom(1e40, 0, 0), far.withHexagons(false).withHexagons(true))) {
                        assertThat(view.bounds().contains(view.cellX(0, 0), view.cellY(0, 0)))
                                .isTrue();
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 7, 12})
    void gridLinesSeparateAllCellsAndLeaveEachVisible(int size) {
        for (Viewport grid : List.of(VIEW, VIEW.withHexagons(false))) {
            Viewport view = grid.withPixelsPerCell(size).pan(5, 2);
            int[] lines = new int[61 * 50];
            view.drawGridLines(lines, 1);
            Set<Cell> visible = new HashSet<>();
            for (int at = 0; at < 61 * 49; at++) {
                Cell cell = under(view, at % 61, at / 61);
                if (lines[at] == 0 && at % 61 < 60) {
                    visible.add(cell);
                    for (int next : new int[] {at + 1, at + 61}) {
                        assertThat(lines[next] == 1
                                        || under(view, next % 61, next / 61).equals(cell))
                                .isTrue();
                    }
                }
            }
            assertThat(visible).contains(under(view, 30, 25), under(view, 30, 25 + size));
        }
    }

    @Test
    void aRuleIsHexagonalByTheNeighboursThatItReads() {
        String table = "@RULE T\n@TABLE\nn_states:3\nneighborhood:%s\nsymmetries:permute\n0,2,%s,2\n";
        assertThat(List.of(
                        "B2/S34H",
                        "B2o/S2m34H",
                        "B2/S34/C4H",
                        "B2/S34HHistory",
                        "R2,C0,S2-3,B3,NH",
                        "R3,C0,S2-3,B3,NA",
                        "R1,C0,S2,B1,N3",
                        table.formatted("hexagonal", "0,0,0,0,0")))
                .allMatch(text -> LifeRule.parse(text).isHexagonal());
        assertThat(List.of(
                        "B3/S23",
                        "B2/S013V",
                        "B/S",
                        "W60",
                        "B2/S/C3",
                        "LifeHistory",
                        "WireWorld",
                        "R2,C0,S2-3,B3,NN",
                        table.formatted("vonNeumann", "0,0,0")))
                .noneMatch(text -> LifeRule.parse(text).isHexagonal());
    }
}
