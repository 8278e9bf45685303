package dev.lifekit.bench;

import dev.lifekit.LifeRule;
import dev.lifekit.analysis.SoupCensus;
import dev.lifekit.analysis.SoupSearch;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Measures how many 16x16 soups one thread does in a second. Each is made, run until it is proved to have settled, and
 * has its objects counted. Under the rule HighLife, about one soup in 230 keeps growing, and runs until the search
 * gives up on it.
 */
@State(Scope.Benchmark)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 6, time = 1)
public class SoupBenchmark {
    private static final int BATCH = 5000;

    private final SoupSearch life = SoupSearch.builder().seed(1).build();
    private final SoupSearch highLife =
            SoupSearch.builder().seed(1).rule(LifeRule.HIGHLIFE).build();

    /** The number of the next soup. No soup is run twice, so rare slow soups occur as often as in a real search. */
    private long next;

    @Benchmark
    @Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
    @OperationsPerInvocation(BATCH)
    public SoupCensus vectorKernel() {
        return nextBatch(life);
    }

    @Benchmark
    @Fork(1)
    @OperationsPerInvocation(BATCH)
    public SoupCensus plainKernel() {
        return nextBatch(life);
    }

    /**
     * Runs soups under the rule HighLife, for comparison with {@link #vectorKernel}. Some of these soups need HashLife,
     * so the warm-up is longer, to let the JIT compile that engine too.
     */
    @Benchmark
    @Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
    @Warmup(iterations = 8, time = 1)
    @Measurement(iterations = 6, time = 2)
    @OperationsPerInvocation(BATCH)
    public SoupCensus highLife() {
        return nextBatch(highLife);
    }

    private SoupCensus nextBatch(SoupSearch search) {
        SoupCensus result = search.run(next, BATCH);
        next += BATCH;
        return result;
    }
}
