package dev.lifekit.internal.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Kernel;
import dev.lifekit.LifeRule;
import dev.lifekit.internal.rule.TruthTable;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class KernelTest {
    private static final int[] AWKWARD_LENGTHS = {3, 4, 5, 6, 7, 9, 10, 11, 18, 67};

    @Property(tries = 60, seed = "1", shrinking = ShrinkingMode.OFF)
    void countingRulesRunRightInEveryForm(@ForAll int counts) {
        assertEveryFormFollows(new TruthTable(block ->
                ((counts >> (Integer.bitCount(block & ~16) + 9 * ((block >> 4) & 1))) & 1) != 0));
    }

    @Property(tries = 10, seed = "2", shrinking = ShrinkingMode.OFF)
    void rulesOfAnyFewCellsRunRightInEveryForm(@ForAll long seed) {
        Random random = new Random(seed);
        int cells = random.ints(2, 0, 512).reduce(0, (a, b) -> a | b);
        TruthTable coin = new TruthTable(block -> random.nextBoolean());
        assertEveryFormFollows(new TruthTable(block -> coin.get(block & cells)));
    }

    @Example
    void specialRulesRunRightInEveryForm() {
        for (String rule :
                new String[] {"B3/S23", "B/S", "B012345678/S012345678", "B/S012345678", "B2cek3i/S12cei", "B2/S34H"}) {
            assertEveryFormFollows(table(rule));
        }
        for (int cell = 0; cell < 9; cell++) {
            int copied = 1 << cell;
            assertEveryFormFollows(new TruthTable(block -> (block & copied) != 0));
        }
    }

    @Example
    void bothOfConwaysCircuitsMeanHisRule() {
        TruthTable conway = new TruthTable(
                block -> Integer.bitCount(block) == 3 || (Integer.bitCount(block) == 4 && (block & 16) != 0));
        assertThat(Conway.SMALLEST.meaning()).isEqualTo(conway);
        assertThat(Conway.IN_THREES.meaning()).isEqualTo(conway);
    }

    @Example
    void aRuleIsCompiledOnceItHasDoneEnoughWork() {
        CompiledRule program = CompiledRule.of(table("B35/S236"));
        assertThat(program.routineFor(1).form()).isEqualTo(Routine.Form.INTERPRETED);
        assertThat(program.routineFor(1 << 22).form()).isEqualTo(Routine.Form.PLAIN);
        program.routineFor(1 << 26);
        assertThat(program.kernel()).isEqualTo(VectorSupport.LANES > 0 ? Kernel.VECTOR : Kernel.PLAIN);
    }

    private static TruthTable table(String rule) {
        LifeRule parsed = LifeRule.parse(rule);
        return new TruthTable(block -> parsed.chanceOfLife(block) == 1);
    }

    private static void assertEveryFormFollows(TruthTable rule) {
        CompiledRule program = CompiledRule.of(rule);
        for (int work : new int[] {0, 1 << 22, 1 << 26}) {
            program.routineFor(work);
            for (int rows : AWKWARD_LENGTHS) {
                assertStepFollows(rule, program, rows);
            }
        }
    }

    private static void assertStepFollows(TruthTable rule, CompiledRule program, int rows) {
        Random random = new Random(rows);
        StripKernel kernel = new StripKernel(rows);
        long[] cells = random.longs(rows + StripKernel.PADDING).toArray();
        long[] next = kernel.newStrip();
        long keep = random.longs(2).reduce(0, (a, b) -> a | b) & (Long.MAX_VALUE - 1);
        kernel.step(program, cells, next, rows, keep);
        for (int y = 1; y < rows - 1; y++) {
            long expected = 0;
            for (int x = 1; x < 63; x++) {
                int block = 0;
                for (int i = 0; i < 9; i++) {
                    block = 2 * block + (int) ((cells[y + i / 3 - 1] >>> (x + i % 3 - 1)) & 1);
                }
                expected |= rule.get(block) ? 1L << x : 0;
            }
            assertThat(next[y]).isEqualTo(expected & keep);
        }
    }
}
