package dev.lifekit.cli;

import dev.lifekit.analysis.SearchLimit;
import dev.lifekit.viewer.Text;
import java.math.BigInteger;
import java.util.function.LongFunction;
import picocli.CommandLine.Option;

/** The options that limit an analysis. A pattern that reaches a limit is reported as undecided. */
final class LimitOptions {
    private SearchLimit limit = SearchLimit.DEFAULT;

    @Option(
            names = "--max-generations",
            paramLabel = "G",
            description = "Give up on a pattern after this many generations. The default is 100,000.")
    void setGenerations(BigInteger generations) {
        limit = checked("--max-generations", generations, limit::withGenerations);
    }

    @Option(
            names = "--max-population",
            paramLabel = "P",
            description = "Give up on a pattern that grows past this many cells. The default is 100,000.")
    void setPopulation(BigInteger population) {
        limit = checked("--max-population", population, limit::withPopulation);
    }

    SearchLimit limit() {
        return limit;
    }

    /** Describes the limits for a report, such as {@code within 1,000 generations and 500 cells}. */
    String describe() {
        return "within " + Text.count(limit.generations()) + " generations and " + Text.count(limit.population())
                + " cells";
    }

    static long toLong(String option, BigInteger value) {
        if (value.bitLength() >= Long.SIZE) {
            throw new UsageException(option + " cannot be as large as " + Text.count(value));
        }
        return value.longValue();
    }

    /**
     * Passes an option's value to {@code setter}. If that refuses the value, the error becomes a usage error that names
     * the option.
     */
    static <T> T checked(String option, BigInteger value, LongFunction<T> setter) {
        try {
            return setter.apply(toLong(option, value));
        } catch (IllegalArgumentException refusal) {
            throw new UsageException(option + ": " + refusal.getMessage());
        }
    }
}
