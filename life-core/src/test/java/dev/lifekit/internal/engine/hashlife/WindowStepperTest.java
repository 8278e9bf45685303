package dev.lifekit.internal.engine.hashlife;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.LifeRule;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.rule.Diagram;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the order of the rows in a block, with a rule that would show any reflection or rotation. */
class WindowStepperTest {
    private static final LeafFormat FORMAT = LeafFormat.NIBBLES;

    /** A rule with no symmetry, as a function of the cells at offsets from the centre. */
    private static int next(int states, IntBinaryOperator at) {
        int n = at.applyAsInt(0, -1);
        int w = at.applyAsInt(-1, 0);
        int c = at.applyAsInt(0, 0);
        int e = at.applyAsInt(1, 0);
        int s = at.applyAsInt(0, 1);
        return (c + n * (w + 1) + s / 2 + (e > s ? e : 2 * w)) % states;
    }

    private static Diagram diagramOf(LifeRule rule) {
        return Internals.dynamicsOf(rule, Topology.plane()).diagram();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 9, 16})
    void aWindowGivesItsCentreTwoGenerationsLater(int states) {
        Diagram diagram = diagramOf(LifeRule.of(states, block -> next(states, block::state)));

        WindowStepper stepper = new WindowStepper(diagram, 1);
        Random random = new Random(states);
        for (int i = 0; i < 200; i++) {
            int[] cells = random.ints(64, 0, states).toArray();
            IntBinaryOperator now = (x, y) -> cells[8 * y + x];
            IntBinaryOperator later = after(states, after(states, now));
            assertThat(stepper.centreAfter(2, block(now, 0, 0), block(now, 4, 0), block(now, 0, 4), block(now, 4, 4)))
                    .isEqualTo(block(later, 2, 2));
        }
    }

    private static IntBinaryOperator after(int states, IntBinaryOperator cells) {
        return (x, y) -> next(states, (dx, dy) -> cells.applyAsInt(x + dx, y + dy));
    }

    private static long block(IntBinaryOperator cells, int left, int top) {
        long[] leaf = new long[Arena.LEAF_WORDS];
        for (int y = 0; y < 4; y++) {
            for (int x = 0; x < 4; x++) {
                FORMAT.setState(leaf, FORMAT.firstBit(x, y), cells.applyAsInt(left + x, top + y));
            }
        }
        return FORMAT.west(leaf[0], leaf[1]);
    }
}
