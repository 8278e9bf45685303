package dev.lifekit.examples;

import dev.lifekit.analysis.Census;
import dev.lifekit.analysis.SoupCensus;
import dev.lifekit.analysis.SoupSearch;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Runs a soup search on Spark, and checks it against the same search in this process. A soup is a pure function of its number
 * and a seed or root, so a task needs only those and a range of numbers, and sends back its census as text.
 */
public final class SparkCensus {
    private static final long SOUPS_IN_A_TASK = 2500;

    /** Our own soups from a seed or, where there is a symmetry, Catagolue's from a root. */
    record Soups(String seedOrRoot, String symmetry) implements Serializable {
        SoupSearch search() {
            SoupSearch.Builder builder = SoupSearch.builder();
            return (symmetry.isEmpty() ? builder.seed(Long.parseLong(seedOrRoot)) : builder.root(seedOrRoot, symmetry))
                    .build();
        }

        String run(long first, long count) {
            return search().run(first, count).toText();
        }
    }

    /** A census as text, and the executors that had a share in it. */
    record Share(String census, Set<String> executors) implements Serializable {
        Share plus(Share other) {
            Set<String> all = new TreeSet<>(executors);
            all.addAll(other.executors);
            return new Share(SoupCensus.parse(census).merge(SoupCensus.parse(other.census)).toText(), all);
        }
    }

    private SparkCensus() {}

    public static void main(String[] args) {
        boolean seeded = args.length == 2 && args[1].matches("-?\\d{1,18}");
        if (!(seeded || args.length == 3) || !args[0].matches("[1-9]\\d{0,8}")) {
            refuse("Usage: SparkCensus SOUPS SEED, or SparkCensus SOUPS ROOT SYMMETRY, with 1 to 999999999 soups");
        }
        long count = Long.parseLong(args[0]);
        Soups soups = new Soups(args[1], seeded ? "" : args[2]);
        try {
            soups.search();
        } catch (IllegalArgumentException refusal) {
            refuse(refusal.getMessage());
        }

        Share spark = searchOnSpark(soups, count);
        print(SoupCensus.parse(spark.census()), spark.executors().size());
        if (!spark.census().equals(soups.run(0, count))) {
            System.err.println("The Spark census differs from the local one.");
            System.exit(1);
        }
        System.out.println("The Spark census equals the local one.");
    }

    private static void refuse(String message) {
        System.err.println(message);
        System.exit(2);
    }

    private static Share searchOnSpark(Soups soups, long count) {
        List<Long> firsts = LongStream.iterate(0, first -> first < count, first -> first + SOUPS_IN_A_TASK)
                .boxed()
                .toList();
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("Soup census"))) {
            return context.parallelize(firsts, firsts.size())
                    .map(first -> new Share(
                            soups.run(first, Math.min(SOUPS_IN_A_TASK, count - first)),
                            Set.of(SparkEnv.get().executorId())))
                    .reduce(Share::plus);
        }
    }

    private static void print(SoupCensus result, int executors) {
        Map<String, Long> counts = result.census().counts();
        System.out.printf(
                "%d soups on %d executors: %d kinds of object, %d soups unsettled%n",
                result.soups(), executors, counts.size(), result.unsettledSoups().size());
        counts.keySet().stream()
                .limit(5)
                .forEach(code -> System.out.printf("%10d  %s%n", counts.get(code), Census.commonName(code).orElse(code)));
    }
}
