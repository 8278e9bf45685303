package dev.lifekit.internal.analysis.objects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.LifeRule;
import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.objects.OrbitFinder.OrbitSearch;
import dev.lifekit.internal.support.Budget;
import org.junit.jupiter.api.Test;

class OrbitFinderTest {
    private static final Phase GLIDER = Phase.of(Cells.of(Internals.treeOf(Patterns.GLIDER), Budget.ofHeap()));

    private static OrbitFinder finder(String rule) {
        return new OrbitFinder(
                Internals.dynamicsOf(LifeRule.parse(rule), Topology.plane()), 1000, 1 << 20, () -> {}, Budget.ofHeap());
    }

    private static int stepsToEnd(OrbitSearch search) {
        int steps = 0;
        for (; !search.isOver(); steps++) {
            search.step();
        }
        return steps;
    }

    @Test
    void aSearchTakesOneCallForEachGenerationAndNoneOnceItIsCached() {
        OrbitFinder finder = finder("B3/S23");
        assertThat(stepsToEnd(finder.start(GLIDER, false, 10))).isEqualTo(4);

        OrbitSearch again = finder.start(GLIDER, false, 10);
        assertThat(stepsToEnd(again)).isZero();
        assertThat(again.result().orElseThrow().orbit().offsetAt(4)).isEqualTo(Cells.at(1, 1));
        assertThat(finder.start(GLIDER, false, 3).result()).isEmpty();
    }

    /** In Brian's Brain, two firing cells with two dying ones behind them move forward by one cell a generation. */
    @Test
    void theSameCellsInOtherStatesHaveAnotherOrbit() {
        OrbitFinder finder = finder("B2/S/C3");
        long[] square = {Cells.at(0, 0), Cells.at(1, 0), Cells.at(0, 1), Cells.at(1, 1)};
        OrbitSearch up = finder.start(Phase.read(square, cell -> 1 + Cells.y(cell), Budget.ofHeap()), false, 10);
        assertThat(stepsToEnd(up)).isEqualTo(1);
        OrbitSearch down = finder.start(Phase.read(square, cell -> 2 - Cells.y(cell), Budget.ofHeap()), false, 10);
        assertThat(stepsToEnd(down)).isEqualTo(1);

        assertThat(up.result().orElseThrow().offsetAt(5)).isEqualTo(Cells.at(0, -5));
        assertThat(down.result().orElseThrow().offsetAt(5)).isEqualTo(Cells.at(0, 5));
    }
}
