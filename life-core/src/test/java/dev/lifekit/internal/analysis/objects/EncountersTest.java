package dev.lifekit.internal.analysis.objects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Symmetry;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class EncountersTest {
    @Property(tries = 10, seed = "1")
    void theSweepMissesNoPairThatComesWithinReach(@ForAll long seed) {
        Budget budget = Budget.ofHeap();
        Orbits orbits = new Orbits(
                new PlaneRule(Internals.dynamicsOf(LifeRule.CONWAY, Topology.plane())), Orbits.MAX_CELLS, budget);
        List<Pattern> kinds = List.of(
                Patterns.BLOCK,
                Patterns.PULSAR,
                Patterns.GLIDER,
                Patterns.GLIDER.transform(Symmetry.ROTATE_90),
                Patterns.LWSS);
        Random random = new Random(seed);
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < 150; i++) {
            Pattern placed =
                    kinds.get(i % kinds.size()).translate(random.nextInt(200) - 100, random.nextInt(200) - 100);
            parts.add(orbits.find(Cells.of(Internals.treeOf(placed), budget), false, 4)
                    .orElseThrow());
        }
        Set<List<Integer>> visited = new HashSet<>();
        NearPairs.forEach(
                parts.stream().map(CopySeries::of).map(MovingBox::of).toArray(MovingBox[]::new),
                (one, other) -> visited.add(List.of(Math.min(one, other), Math.max(one, other))));

        Set<List<Integer>> meeting = new HashSet<>();
        for (int i = 0; i < parts.size(); i++) {
            for (int j = 0; j < i; j++) {
                if (!Encounters.meetsNone(parts.get(i), List.of(parts.get(j)))) {
                    meeting.add(List.of(j, i));
                }
            }
        }
        assertThat(meeting).isNotEmpty();
        assertThat(visited).hasSizeLessThan(150 * 149 / 2 / 4);
        meeting.removeAll(visited);
        assertThat(meeting).isEmpty();
    }
}
