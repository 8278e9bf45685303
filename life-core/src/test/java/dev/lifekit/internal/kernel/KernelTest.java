package dev.lifekit.internal.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Kernel;
import dev.lifekit.LifeRule;
import dev.lifekit.internal.kernel.Loop.Form;
import dev.lifekit.internal.rule.TruthTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class KernelTest {
    private static final int[] AWKWARD_LENGTHS = {3, 4, 5, 6, 7, 9, 10, 11, 18, 67};

    @Property(tries = 60, seed = "1", shrinking = ShrinkingMode.OFF)
    void countingRulesRunRightInEveryForm(@ForAll int counts) throws Exception {
        assertEveryFormFollows(new TruthTable(block ->
                ((counts >> (Integer.bitCount(block & ~16) + 9 * ((block >> 4) & 1))) & 1) != 0));
    }

    @Property(tries = 10, seed = "2", shrinking = ShrinkingMode.OFF)
    void rulesOfAnyFewCellsRunRightInEveryForm(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        int cells = random.ints(6, 0, 9).reduce(0, (mask, cell) -> mask | (1 << cell)); // few enough to be compiled
        TruthTable coin = new TruthTable(block -> random.nextBoolean());
        assertEveryFormFollows(new TruthTable(block -> coin.get(block & cells)));
    }

    @Example
    void specialRulesRunRightInEveryForm() throws Exception {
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
        assertThat(Conway.SMALLEST.table()).isEqualTo(conway);
        assertThat(Conway.IN_THREES.table()).isEqualTo(conway);
    }

    /** Without copies, each of these circuits has operations that the JIT could confuse, and so might stay scalar. */
    @Example
    void aFewCopiesLetTheJitTellAllOperationsApart() {
        for (String rule : new String[] {"B3-k/S2-i34q", "B2cek3i/S12cei", "B3-cnqy/S234k"}) {
            CircuitSearch search = new CircuitSearch(table(rule));
            while (!search.isGoodEnough()) {
                search.attempt();
            }
            LoopBody body = new LoopBody(search.best());
            assertThat(body.confusing()).as(rule).isNotEmpty();
            body.addCopies();
            assertThat(body.confusing()).as(rule).isEmpty();
            assertThat(body.operations()).as(rule).hasSizeLessThan(search.best().size() * 5 / 4);
        }
    }

    @Example
    void wellKnownRulesTakeAtMost25Gates() {
        for (String rule : new String[] {"B36/S23", "B2/S", "B2/S345", "B3678/S34678", "B34/S34"}) {
            CircuitSearch search = new CircuitSearch(table(rule));
            while (!search.isOver()) {
                search.attempt();
            }
            assertThat(search.best().get(search.best().size() - 1).table()).isEqualTo(table(rule));
            assertThat(search.best())
                    .as(rule)
                    .filteredOn(gate -> !gate.inputs().isEmpty())
                    .hasSizeLessThanOrEqualTo(25);
        }
    }

    @Example
    void aRuleIsCompiledOnceItHasDoneEnoughWork() {
        CompiledRule rule = CompiledRule.of(table("B35/S236"));
        assertThat(rule.loopFor(1 << 20).form()).isEqualTo(Form.INTERPRETED);
        callsUntilCompiled(rule);
        assertThat(rule.loopFor(1).form()).isEqualTo(Form.PLAIN);
        for (int walk = 0; walk < 48; walk++) {
            rule.loopFor(1 << 26);
        }
        assertThat(rule.kernel()).isEqualTo(VectorSupport.LANES > 0 ? Kernel.VECTOR : Kernel.PLAIN);
        assertThat(rule.kernelReason()).isEqualTo(VectorSupport.FINDING);
    }

    @Example
    void noCallMakesMoreThanOneAttemptOfTheSearch() {
        // Four bases, with four first features and three join methods each, four walks, and then the call that
        // compiles.
        assertThat(callsUntilCompiled(CompiledRule.of(table("B2-a/S125")))).isEqualTo(4 * 4 * 3 + 4 + 1);
    }

    @Example
    void anInterruptedThreadDoesNoCompiling() {
        CompiledRule rule = CompiledRule.of(table("B357/S2368"));
        Thread.currentThread().interrupt();
        try {
            for (int call = 0; call < 100; call++) {
                assertThat(rule.loopFor(1 << 26).form()).isEqualTo(Form.INTERPRETED);
            }
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(callsUntilCompiled(rule)).isEqualTo(4 * 3 + 4 + 1);
    }

    private static int callsUntilCompiled(CompiledRule rule) {
        int calls = 1;
        while (rule.loopFor(1 << 22).form() == Form.INTERPRETED) {
            assertThat(++calls).isLessThan(100);
        }
        return calls;
    }

    private static TruthTable table(String rule) {
        LifeRule parsed = LifeRule.parse(rule);
        return new TruthTable(block -> parsed.chanceOfLife(block) == 1);
    }

    private static void assertEveryFormFollows(TruthTable rule) throws Exception {
        CircuitSearch search = new CircuitSearch(rule);
        List<Loop> loops = new ArrayList<>(List.of(Loop.interpreted(search.best())));
        while (!search.isGoodEnough()) {
            search.attempt();
        }
        assertThat(search.best()).hasSizeLessThanOrEqualTo(LoopCompiler.MOST_GATES);
        loops.add(Loop.interpreted(search.best()));
        loops.add(Loop.generated(search.best(), Form.PLAIN));
        if (VectorSupport.LANES > 0) {
            loops.add(Loop.generated(search.best(), Form.VECTOR));
        }
        if (rule.equals(table("B3/S23"))) {
            loops.add(Loop.precompiledConway());
        }
        for (Loop loop : loops) {
            for (int rows : AWKWARD_LENGTHS) {
                assertStepFollows(rule, loop, Layout.STRAIGHT, rows);
            }
            assertStepFollows(rule, loop, Layout.FOLDED, 1);
            assertStepFollows(rule, loop, Layout.FOLDED, 5);
        }
    }

    /** The length is that of a straight strip, or of each of the eight sections of a folded one. */
    private static void assertStepFollows(TruthTable rule, Loop loop, Layout layout, int length) {
        boolean folded = layout == Layout.FOLDED;
        int rows = length * layout.stride;
        int words = folded ? rows + 16 : rows;
        IntUnaryOperator index = y -> folded ? 8 + 8 * (y % length) + y / length : y;
        Random random = new Random(rows);
        StripKernel kernel = new StripKernel(words);
        long[] cells = random.longs(words + StripKernel.PADDING).toArray();
        long[] next = kernel.newStrip();
        long keep = random.longs(2).reduce(0, (a, b) -> a | b) & (Long.MAX_VALUE - 1);
        kernel.step(loop, layout, cells, next, words, keep);
        for (int y = 1; y < rows - 1; y++) {
            long expected = 0;
            for (int x = 1; x < 63; x++) {
                int block = 0;
                for (int i = 0; i < 9; i++) {
                    block = 2 * block + (int) ((cells[index.applyAsInt(y + i / 3 - 1)] >>> (x + i % 3 - 1)) & 1);
                }
                expected |= rule.get(block) ? 1L << x : 0;
            }
            assertThat(next[index.applyAsInt(y)]).isEqualTo(expected & keep);
        }
    }
}
