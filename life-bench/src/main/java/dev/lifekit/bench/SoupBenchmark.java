package dev.lifekit.bench;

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
 * Measures how many 16x16 soups in B3/S23 one thread does in a second. Each is made, run until it is proved to have
 * settled, and has its objects counted.
 */
@State(Scope.Benchmark)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 6, time = 1)
public class SoupBenchmark {
    private static final int BATCH = 5000;

    private final SoupSearch search = SoupSearch.builder().seed(1).build();

    /** The number of the next soup. No soup is run twice, so rare slow soups occur as often as in a real search. */
    private long next;

    @Benchmark
    @Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
    @OperationsPerInvocation(BATCH)
    public SoupCensus vectorKernel() {
        return nextBatch();
    }

    @Benchmark
    @Fork(1)
    @OperationsPerInvocation(BATCH)
    public SoupCensus plainKernel() {
        return nextBatch();
    }

    private SoupCensus nextBatch() {
        SoupCensus result = search.run(next, BATCH);
        next += BATCH;
        return result;
    }
}
