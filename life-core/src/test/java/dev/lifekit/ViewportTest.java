package dev.lifekit;

import static dev.lifekit.CellSets.END;
import static dev.lifekit.Reference.patternOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lifekit.Reference.Cell;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class ViewportTest {
    private static final int LIVE = 0xFF123456;
    private static final int DEAD = 7;
    private static final int UNTOUCHED = -1;
    private static final List<Long> CELLS_PER_PIXEL =
            List.of(1L, 2L, 3L, 7L, 15L, 16L, 17L, 32L, 33L, 63L, 64L, 65L, 100L, 1000L, 1L << 32, (1L << 54) + 1);
    private static final Viewport VIEW = Viewport.of(-40, 30, 640, 481);

    private interface Renderer {
        void render(Viewport view, int[] pixels, int live, int dead);
    }

    private static void assertDraws(Renderer renderer, Set<Cell> cells, Viewport view) {
        int[] actual = new int[view.width() * view.height() + 3];
        Arrays.fill(actual, UNTOUCHED);
        int[] expected = actual.clone();
        Set<Cell> squares = CellSets.map(
                cells,
                cell -> new Cell(
                        Math.floorDiv(cell.x() - view.bounds().x(), view.cellsPerPixel()),
                        Math.floorDiv(cell.y() - view.bounds().y(), view.cellsPerPixel())));
        for (int row = 0; row < view.height(); row++) {
            for (int column = 0; column < view.width(); column++) {
                Cell square = new Cell(column / view.pixelsPerCell(), row / view.pixelsPerCell());
                expected[row * view.width() + column] = squares.contains(square) ? LIVE : DEAD;
            }
        }
        renderer.render(view, actual, LIVE, DEAD);
        assertThat(actual).as("%s", view).isEqualTo(expected);
    }

    /** Draws at each zoom, with the cells of {@code home} inside the view, on a pixel's edge or cut off by the view's. */
    private static void assertDrawsAtEveryZoom(Renderer renderer, Set<Cell> cells, Cell home, Random random) {
        for (long scale : CELLS_PER_PIXEL) {
            int width = random.nextInt(1, scale < 8 ? 80 : 8);
            int height = random.nextInt(1, scale < 8 ? 40 : 8);
            long x = CellSets.near(random, home.x()) - scale * random.nextInt(width + 1);
            long y = CellSets.near(random, home.y()) - scale * random.nextInt(height + 1);
            assertDraws(renderer, cells, Viewport.of(x, y, width, height).withCellsPerPixel(scale));
        }
        for (int scale : new int[] {2, 3, 8, Integer.MAX_VALUE}) {
            Viewport view = Viewport.of(
                    CellSets.near(random, home.x()),
                    CellSets.near(random, home.y()),
                    random.nextInt(70),
                    random.nextInt(40));
            assertDraws(renderer, cells, view.withPixelsPerCell(scale));
        }
    }

    @Property(tries = 80, seed = "1")
    void aPatternIsDrawnAtEveryZoom(@ForAll Random random) {
        Cell home = CellSets.home(random);
        Set<Cell> cells = CellSets.around(random, home);
        cells.addAll(CellSets.around(random, CellSets.home(random)));
        assertDrawsAtEveryZoom(patternOf(cells)::render, cells, home, random);
    }

    @Property(tries = 20, seed = "2")
    void everyBackendDrawsThePlaneAtEveryZoom(@ForAll Random random) {
        Cell home = CellSets.home(random);
        assertEveryBackendDraws(Topology.plane(), CellSets.around(random, home), home, random);
    }

    @Property(tries = 20, seed = "3")
    void everyBackendDrawsABoardAtEveryZoom(@ForAll Random random) {
        Topology torus = Topology.torus(random.nextInt(60, 70), random.nextInt(10, 70));
        Set<Cell> cells = CellSets.within(torus.bounds(), cell -> random.nextInt(5) == 0);
        assertEveryBackendDraws(torus, cells, new Cell(32, 16), random);
    }

    private static void assertEveryBackendDraws(Topology topology, Set<Cell> cells, Cell home, Random random) {
        int generations = random.nextInt(4);
        Reference life = new Reference(LifeRule.CONWAY, topology);
        life.cells = cells;
        life.step(generations);
        for (Backend backend : Backend.values()) {
            if (backend != Backend.HASHLIFE || !topology.isFinite()) {
                Universe universe = Universe.builder()
                        .backend(backend)
                        .topology(topology)
                        .pattern(patternOf(cells))
                        .build();
                universe.step(generations);
                assertDrawsAtEveryZoom(universe::render, life.cells, home, random);
            }
        }
    }

    @Test
    void aViewMayReachPastTheEndsOfTheRange() {
        Random random = new Random(4);
        for (Cell corner : List.of(new Cell(END, END), new Cell(-END, -END), new Cell(END, -END))) {
            Pattern pattern = patternOf(Set.of(corner));
            assertDrawsAtEveryZoom(pattern::render, Set.of(corner), corner, random);
            for (Backend backend : Backend.values()) {
                Universe universe =
                        Universe.builder().backend(backend).pattern(pattern).build();
                assertDrawsAtEveryZoom(universe::render, Set.of(corner), corner, random);
                assertDraws(
                        universe::render,
                        Set.of(corner),
                        Viewport.of(-3 * (END / 2), -3 * (END / 2), 3, 3).withCellsPerPixel(END));
            }
        }
    }

    @Test
    void aVastPatternCostsOnlyItsPixels() {
        int[] pixels = new int[9];
        Pattern solid = Pattern.random(2_000_000_000, 1_000_000_001, 1, 0);
        solid.render(Viewport.of(0, 0, 3, 3).withCellsPerPixel(1_000_000_000), pixels, 1, 0);
        assertThat(pixels).containsExactly(1, 1, 0, 1, 1, 0, 0, 0, 0);
    }

    @Test
    void aShortArrayIsRefusedUntouched() {
        for (Renderer renderer : List.<Renderer>of(Patterns.BLOCK::render, Universe.of(Patterns.BLOCK)::render)) {
            int[] pixels = new int[5];
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> renderer.render(Viewport.of(0, 0, 3, 2), pixels, LIVE, DEAD))
                    .withMessageContainingAll("needs 6", "holds 5");
            assertThat(pixels).containsOnly(0);
        }
    }

    @Test
    void zoomKeepsTheCornerAndThePixels() {
        assertThat(VIEW.bounds()).isEqualTo(Bounds.of(-40, 30, 640, 481));
        Viewport close = VIEW.withPixelsPerCell(8);
        assertThat(close.bounds()).isEqualTo(Bounds.of(-40, 30, 80, 61));
        assertThat(new long[] {close.width(), close.height(), close.pixelsPerCell(), close.cellsPerPixel()})
                .containsExactly(640, 481, 8, 1);
        Viewport far = VIEW.withCellsPerPixel(1000);
        assertThat(far.bounds()).isEqualTo(Bounds.of(-40, 30, 640_000, 481_000));
        assertThat(new long[] {far.width(), far.height(), far.pixelsPerCell(), far.cellsPerPixel()})
                .containsExactly(640, 481, 1, 1000);
        assertThat(close.withCellsPerPixel(1000)).isEqualTo(far);
        assertThat(far.withPixelsPerCell(8)).isEqualTo(close);
    }

    @Test
    void itIsAValue() {
        Viewport twin = Viewport.of(-40, 30, 640, 481);
        assertThat(VIEW)
                .isEqualTo(twin)
                .hasSameHashCodeAs(twin)
                .isNotEqualTo(null)
                .hasToString("640x481 pixels showing 640x481 at (-40, 30)");
        assertThat(VIEW)
                .isNotEqualTo(Viewport.of(-41, 30, 640, 481))
                .doesNotHaveSameHashCodeAs(VIEW.withPixelsPerCell(2));
        // These all show the same one cell.
        assertThat(Viewport.of(0, 0, 2, 2).withPixelsPerCell(8))
                .isNotEqualTo(Viewport.of(0, 0, 3, 2).withPixelsPerCell(8))
                .isNotEqualTo(Viewport.of(0, 0, 2, 3).withPixelsPerCell(8))
                .isNotEqualTo(Viewport.of(0, 0, 2, 2).withPixelsPerCell(9));
    }

    @Test
    void impossibleViewsAreRefused() {
        assertThat(Viewport.of(0, 0, 32_768, 32_768).width()).isEqualTo(32_768);
        assertThat(Viewport.of(0, 0, 0, 0)
                        .withCellsPerPixel(Long.MAX_VALUE)
                        .bounds()
                        .isEmpty())
                .isTrue();
        for (int[] size : new int[][] {{-1, 1}, {1, -1}, {32_768, 32_769}, {65_536, 65_536}}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Viewport.of(0, 0, size[0], size[1]))
                    .withMessageContainingAll("viewport", size[0] + "x" + size[1]);
        }
        assertThatIllegalArgumentException().isThrownBy(() -> Viewport.of(Long.MAX_VALUE, 0, 1, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> VIEW.withPixelsPerCell(0))
                .withMessageContaining("not 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> VIEW.withCellsPerPixel(0))
                .withMessageContaining("not 0");
        for (long cells : new long[] {1L << 53, 1L << 57, Long.MAX_VALUE}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Viewport.of(0, 0, 512, 512).withCellsPerPixel(cells))
                    .withMessageContaining("2^62");
        }
    }
}
