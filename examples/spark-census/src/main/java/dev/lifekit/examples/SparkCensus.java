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
 * Runs a soup search on Spark, and checks it against the same search in this process. A soup is a pure function of its number
 * and a seed or root, so a task needs only those and a range of numbers, and sends back only plain counts.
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

        Totals run(long first, long count) {
            return Totals.of(search().run(first, count));
        }
    }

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
        print(spark);
        if (!spark.totals().equals(soups.run(0, count))) {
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
