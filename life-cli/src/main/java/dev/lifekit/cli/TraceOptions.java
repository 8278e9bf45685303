package dev.lifekit.cli;

import dev.lifekit.Pattern;
import dev.lifekit.Universe;
import dev.lifekit.analysis.Analysis;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options of {@code life identify} that run a pattern for a given number of generations. They report either every
 * cell that was alive at some time, or the population over time.
 */
final class TraceOptions {
    @Option(
            names = "--envelope",
            paramLabel = "N",
            description = "Only write the cells that are alive at any time in N generations.")
    private @Nullable BigInteger envelope;

    @Option(
            names = "--populations",
            paramLabel = "N",
            description = "Only print the population for N generations, as CSV.")
    private @Nullable BigInteger populations;

    @Option(names = "--every", paramLabel = "K", description = "Print the population of every Kth generation.")
    private @Nullable BigInteger every;

    int questions() {
        return (envelope == null ? 0 : 1) + (populations == null ? 0 : 1);
    }

    boolean makesEnvelope() {
        return envelope != null;
    }

    void check() {
        if (every != null && (populations == null || every.signum() == 0)) {
            throw new UsageException("--every needs --populations, and must be 1 or more");
        }
    }

    Pattern envelopeOf(Universe universe) {
        return Analysis.envelope(universe, LimitOptions.toLong("--envelope", Objects.requireNonNull(envelope)));
    }

    /**
     * Prints the generation and population as lines of CSV, each as soon as it is computed. The numbers may be of any
     * size.
     */
    void printPopulations(Universe universe, StandardStreams streams) throws IOException {
        BigInteger interval = Objects.requireNonNullElse(every, BigInteger.ONE);
        BigInteger lastStart = universe.exactGeneration()
                .add(Objects.requireNonNull(populations))
                .subtract(interval);
        streams.println("generation,population");
        while (true) {
            streams.println(universe.exactGeneration() + "," + universe.exactPopulation());
            if (universe.exactGeneration().compareTo(lastStart) > 0) {
                return;
            }
            universe.step(interval);
        }
    }
}
