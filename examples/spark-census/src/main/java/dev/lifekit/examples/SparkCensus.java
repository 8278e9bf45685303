package dev.lifekit.examples;

import dev.lifekit.analysis.Census;
import dev.lifekit.analysis.SoupCensus;
import dev.lifekit.analysis.SoupSearch;
import java.io.Serializable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Runs a soup search on Spark, and checks it against the same search in this process. A soup is a pure function of the seed
 * and its number, so a task needs only a range of numbers, and sends back only plain counts.
 */
public final class SparkCensus {
    private static final long SOUPS_IN_A_TASK = 500;

    /** How often an object occurred, and the first soup that made it. */
    record Count(long objects, long sampleSoup) implements Serializable {
        Count plus(Count other) {
            return new Count(objects + other.objects, Math.min(sampleSoup, other.sampleSoup));
        }
    }

    record Totals(long soups, Map<String, Count> byApgcode, Set<Long> unsettled) implements Serializable {
        static Totals of(SoupCensus result) {
            Map<String, Count> counts = new HashMap<>();
            result.census().counts().forEach((code, count) ->
                    counts.put(code, new Count(count, result.sampleSoup(code).orElseThrow())));
            return new Totals(result.soups(), counts, new TreeSet<>(result.unsettledSoups()));
        }

        Totals plus(Totals other) {
            Map<String, Count> counts = new HashMap<>(byApgcode);
            other.byApgcode.forEach((code, count) -> counts.merge(code, count, Count::plus));
            Set<Long> allUnsettled = new TreeSet<>(unsettled);
            allUnsettled.addAll(other.unsettled);
            return new Totals(soups + other.soups, counts, allUnsettled);
        }
    }

    /** A result, and the executors that had a share in it. */
    record Share(Totals totals, Set<String> executors) implements Serializable {
        Share plus(Share other) {
            Set<String> all = new TreeSet<>(executors);
            all.addAll(other.executors);
            return new Share(totals.plus(other.totals), all);
        }
    }

    private SparkCensus() {}

    public static void main(String[] args) {
        if (args.length != 2 || !args[0].matches("[1-9]\\d{0,8}") || !args[1].matches("-?\\d{1,18}")) {
            System.err.println("Usage: SparkCensus SOUPS SEED, with 1 to 999999999 soups");
            System.exit(2);
        }
        long soups = Long.parseLong(args[0]);
        long seed = Long.parseLong(args[1]);

        Share spark = searchOnSpark(soups, seed);
        print(spark);
        if (!spark.totals().equals(search(seed, 0, soups))) {
            System.err.println("The Spark census differs from the local one.");
            System.exit(1);
        }
        System.out.println("The Spark census equals the local one.");
    }

    private static Share searchOnSpark(long soups, long seed) {
        List<Long> firsts = LongStream.iterate(0, first -> first < soups, first -> first + SOUPS_IN_A_TASK)
                .boxed()
                .toList();
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("Soup census"))) {
            return context.parallelize(firsts, firsts.size())
                    .map(first -> new Share(
                            search(seed, first, Math.min(SOUPS_IN_A_TASK, soups - first)),
                            Set.of(SparkEnv.get().executorId())))
                    .reduce(Share::plus);
        }
    }

    private static Totals search(long seed, long first, long count) {
        return Totals.of(SoupSearch.builder().seed(seed).build().run(first, count));
    }

    private static void print(Share spark) {
        Totals totals = spark.totals();
        System.out.printf(
                "%d soups on %d executors: %d kinds of object, %d soups unsettled%n",
                totals.soups(), spark.executors().size(), totals.byApgcode().size(), totals.unsettled().size());
        totals.byApgcode().entrySet().stream()
                .sorted(Comparator.comparingLong(entry -> -entry.getValue().objects()))
                .limit(5)
                .forEach(entry -> System.out.printf(
                        "%10d  %s%n",
                        entry.getValue().objects(), Census.commonName(entry.getKey()).orElse(entry.getKey())));
    }
}
