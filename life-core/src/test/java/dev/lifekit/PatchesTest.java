package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Reference.Cell;
import java.util.HashSet;
import java.util.LongSummaryStatistics;
import java.util.Random;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The counts, bounds and changes that BIT_PARALLEL remembers from one generation to the next, against the reference. */
class PatchesTest {
    private static final Law WIREWORLD = new Law(LifeRule.parse("WireWorld"), 4, 1, at -> {
        int heads = 0;
        for (int[] offset : Law.MOORE) {
            heads += at.applyAsInt(offset[0], offset[1]) == 1 ? 1 : 0;
        }
        int state = at.applyAsInt(0, 0);
        return state == 0 ? 0 : state < 3 ? state + 1 : heads == 1 || heads == 2 ? 1 : 3;
    });

    /** Life as a table, in which surviving cells take turns in states 1 and 2. */
    private static final Law TWO_COLOURS =
            new Law(LifeRule.of(3, block -> twoColours(block::state)), 3, 1, PatchesTest::twoColours);

    /** A long range with ageing, in which a lone cell stays for ever. */
    private static final Law RANGE_TWO = new Law(LifeRule.parse("R2,C3,S0-2,B3-3"), 3, 2, at -> {
        int state = at.applyAsInt(0, 0);
        int count = state == 1 ? -1 : 0;
        for (int i = 0; i < 25; i++) {
            count += at.applyAsInt(i % 5 - 2, i / 5 - 2) == 1 ? 1 : 0;
        }
        return state == 0 ? (count == 3 ? 1 : 0) : state == 1 ? (count <= 2 ? 1 : 2) : 0;
    });

    private static int twoColours(IntBinaryOperator at) {
        int count = 0;
        for (int[] offset : Law.MOORE) {
            count += Integer.signum(at.applyAsInt(offset[0], offset[1]));
        }
        int state = at.applyAsInt(0, 0);
        return count == 3 || (count == 2 && state != 0) ? 1 + state % 2 : 0;
    }

    /** The small objects sleep, some with two phases. They fill more than one page of summaries, and then most are cleared. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "WireWorld plane",
                "colours plane",
                "colours K700*,700",
                "range plane",
                "range T1030,1030" // its tiles are four words wide
            })
    void countsBoundsAndChangesFollowStepsAndEdits(String name, String space) {
        Law law = name.equals("WireWorld") ? WIREWORLD : name.equals("colours") ? TWO_COLOURS : RANGE_TWO;
        Random random = new Random(1);
        StateReference reference = new StateReference(law, Topology.parse(space));
        Universe universe = Universe.builder()
                .rule(law.rule())
                .topology(Topology.parse(space))
                .backend(Backend.BIT_PARALLEL)
                .skipCycles(false)
                .build();
        for (int i = 0; i < 81; i++) {
            Pattern object = law.range() > 1 ? Pattern.filled(Bounds.of(0, 0, 1, 1)) : Patterns.BLINKER;
            place(object.moveTo(62 + i % 9 * 71L, 62 + i / 9 * 71L), universe, reference);
        }
        for (int round = 0; round < 24; round++) {
            if (round % 6 == 3) {
                Pattern soup = StateReference.soup(random, law.stateCount(), 6, 6);
                place(
                        soup.translate(64L * random.nextInt(1, 11) - 3, 64L * random.nextInt(1, 11) - 3),
                        universe,
                        reference);
            } else if (round == 13) {
                Bounds area = Bounds.of(130, 0, 900, 1000);
                universe.clear(area);
                reference.cells.keySet().removeIf(cell -> area.contains(cell.x(), cell.y()));
            } else if (round == 18) {
                universe.restore(reference.toPattern(), reference.generation);
            } else if (round % 5 == 2) {
                universe.step(3); // nothing is asked between these generations
                reference.step(3);
            }
            assertSameCountAndBounds(universe, reference);
            assertSameChanges(universe, reference);
            assertSameCountAndBounds(universe, reference);
        }
        assertThat(universe.snapshot()).isEqualTo(reference.toPattern());
    }

    private static void place(Pattern pattern, Universe universe, StateReference reference) {
        universe.place(pattern);
        pattern.forEachCell((x, y) -> reference.cells.put(new Cell(x, y), pattern.state(x, y)));
    }

    private static void assertSameCountAndBounds(Universe universe, StateReference reference) {
        Set<Cell> cells = reference.cells.keySet();
        LongSummaryStatistics xs = cells.stream().mapToLong(Cell::x).summaryStatistics();
        LongSummaryStatistics ys = cells.stream().mapToLong(Cell::y).summaryStatistics();
        assertThat(universe.population()).isEqualTo(cells.size());
        assertThat(universe.bounds())
                .isEqualTo(Bounds.of(
                        xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin() + 1, ys.getMax() - ys.getMin() + 1));
    }

    private static void assertSameChanges(Universe universe, StateReference reference) {
        Set<Cell> cells = new HashSet<>(reference.cells.keySet());
        reference.step(1);
        universe.stepAndVisit(
                (x, y) -> assertThat(cells.add(new Cell(x, y))).isTrue(),
                (x, y) -> assertThat(cells.remove(new Cell(x, y))).isTrue());
        assertThat(cells).isEqualTo(reference.cells.keySet());
    }

    /** The board is cut in two at row 500. The blinker lies just above that, so every other generation it reaches across. */
    @Test
    void anEditThatChangesNothingLosesNoBirthInTheNextBlock() {
        Pattern blinker = Pattern.filled(Bounds.of(20, 499, 3, 1));
        Universe universe = Universe.builder()
                .topology(Topology.torus(50, 1000))
                .backend(Backend.BIT_PARALLEL)
                .build();
        universe.place(Patterns.GLIDER.moveTo(20, 20)); // keeps both blocks awake
        blinker.forEachCell((x, y) -> universe.set(x, y, true)); // unlike place, this leaves the lower block blank
        universe.step();
        universe.step();
        universe.place(blinker);
        universe.step();
        assertThat(universe.snapshot().crop(Bounds.of(0, 400, 50, 200)))
                .isEqualTo(Pattern.filled(Bounds.of(21, 498, 1, 3)));
    }
}
