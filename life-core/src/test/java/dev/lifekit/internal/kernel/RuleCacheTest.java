package dev.lifekit.internal.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.rule.TruthTable;
import org.junit.jupiter.api.Test;

class RuleCacheTest {
    /** The rule that brings to life this one block. */
    private static TruthTable only(int block) {
        return new TruthTable(other -> other == block);
    }

    @Test
    void aSweepDropsNeitherConwaysRuleNorOneThatIsInUse() {
        CompiledRule conway = CompiledRule.of(Conway.SMALLEST.table());
        CompiledRule inUse = CompiledRule.of(only(0));
        CompiledRule forgotten = CompiledRule.of(only(1));
        for (int block = 2; block < 512; block++) {
            CompiledRule.of(only(block));
            if (block % 100 == 0) {
                assertThat(CompiledRule.of(only(0))).isSameAs(inUse);
            }
        }
        assertThat(CompiledRule.of(Conway.SMALLEST.table())).isSameAs(conway);
        assertThat(CompiledRule.of(only(1))).isNotSameAs(forgotten);
    }
}
