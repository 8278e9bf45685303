package dev.lifekit.bench.race;

import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** Times a piece of work from start to end, without JMH. */
final class Stopwatch {
    /** How many timed runs a median is taken from. */
    static final int RUNS = Integer.getInteger("runs", 3);

    /**
     * Whether to measure the processor time of the current thread. On a busy machine that is more reliable than elapsed
     * time.
     */
    static final boolean CPU_TIME = Boolean.getBoolean("cpuTime");

    private static final double WARM_UP_SECONDS = 1;

    private Stopwatch() {}

    /** Runs {@code work} until the JIT has had time to compile it. */
    static void warmUp(Runnable work) {
        // Measure elapsed time and not this thread's processor time, because the work may run in another process.
        long start = System.nanoTime();
        while (System.nanoTime() - start < WARM_UP_SECONDS * 1e9) {
            work.run();
        }
    }

    static double seconds(Runnable work) {
        long start = nanos();
        work.run();
        return (nanos() - start) / 1e9;
    }

    private static long nanos() {
        return CPU_TIME ? ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() : System.nanoTime();
    }

    static double median(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
