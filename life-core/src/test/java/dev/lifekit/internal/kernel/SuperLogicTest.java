package dev.lifekit.internal.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class SuperLogicTest {
    private static final List<String> RULES = List.of("LifeSuper", "B1234/S12Super", "B2/S34HSuper", "B12/S1VSuper");
    private static final List<String> SPACES = List.of("plane", "T70,40", "K70*,40", "walled:70x40");

    /** A soup of only a few states often has the rare sets of parents from which a cell inherits a high state. */
    @Property(tries = 150, seed = "1", shrinking = ShrinkingMode.OFF)
    void bitPlanesAgreeWithDenseForAnySetOfStates(@ForAll long seed) {
        Random random = new Random(seed);
        int[] states = random.ints(random.nextInt(4) == 0 ? 40 : 1 + random.nextInt(6), 1, 26)
                .toArray();
        int[][] cells = new int[40][70];
        for (int[] row : cells) {
            for (int x = 0; x < row.length; x++) {
                row[x] = random.nextBoolean() ? 0 : states[random.nextInt(states.length)];
            }
        }
        Universe.Builder builder = Universe.builder()
                .rule(LifeRule.parse(RULES.get(random.nextInt(RULES.size()))))
                .topology(Topology.parse(SPACES.get(random.nextInt(SPACES.size()))))
                .pattern(Pattern.ofStates(cells));
        Universe planes = builder.backend(Backend.BIT_PARALLEL).build();
        Universe dense = builder.backend(Backend.DENSE).build();
        for (int generations : new int[] {1, 4}) {
            planes.step(generations);
            dense.step(generations);
            assertThat(planes.snapshot()).isEqualTo(dense.snapshot());
        }
    }
}
