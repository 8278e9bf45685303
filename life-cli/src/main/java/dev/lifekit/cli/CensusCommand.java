package dev.lifekit.cli;

import dev.lifekit.LifeRule;
import dev.lifekit.StepInterruptedException;
import dev.lifekit.analysis.SoupCensus;
import dev.lifekit.analysis.SoupSearch;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import dev.lifekit.io.PatternFormat;
import dev.lifekit.viewer.Text;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code life census --soups N} counts what random soups leave. */
@Command(
        name = "life census",
        customSynopsis = {"life census --soups N [OPTIONS]", "       life census --show I [OPTIONS]"},
        description = "Run random soups and count the objects that they leave. Ctrl-C prints the counts so far.")
final class CensusCommand implements Callable<Integer> {
    private final StandardStreams streams;

    @Option(names = "--soups", paramLabel = "N", description = "Run this many soups.")
    private @Nullable BigInteger soups;

    @Option(names = "--first", paramLabel = "I", description = "Start at soup number I. The default is 0.")
    private @Nullable BigInteger first;

    @Option(names = "--show", paramLabel = "I", description = "Print soup number I as RLE instead.")
    private @Nullable BigInteger shown;

    @Mixin
    private final SoupOptions source = new SoupOptions();

    @Option(names = "--rule", paramLabel = "R", description = "Use this rule. The default is B3/S23.")
    private LifeRule rule = LifeRule.CONWAY;

    @Option(names = "--threads", paramLabel = "T", description = "Use up to this many threads. The default is 1.")
    private int threads = 1;

    @Mixin
    private final LimitOptions limits = new LimitOptions();

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Keep the counts so far in FILE, from which the same command goes on if it is stopped.")
    private @Nullable Path checkpoint;

    CensusCommand(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws IOException {
        if (soups != null && shown == null) {
            count(soups, first == null ? BigInteger.ZERO : first);
        } else if (shown != null && soups == null && first == null && !json && checkpoint == null) {
            PatternFile soup = PatternFile.of(search().soup(LimitOptions.toLong("--show", shown)));
            PatternFiles.write(soup.withRule(rule), streams.out(), PatternFormat.RLE);
        } else {
            throw new UsageException(
                    shown == null
                            ? "Missing --soups N"
                            : "--show prints one soup, so leave out --soups, --first, --json and --checkpoint");
        }
        return 0;
    }

    private SoupSearch search() {
        return source.builder()
                .rule(rule)
                .limit(limits.limit())
                .threads(UsageException.requirePositive("--threads", threads))
                .build();
    }

    private void count(BigInteger total, BigInteger from) throws IOException {
        long wanted = LimitOptions.toLong("--soups", total);
        long end = LimitOptions.toLong("--first plus --soups", from.add(total));
        SoupSearch search = search();
        CheckpointedCensus saved =
                checkpoint == null ? null : new CheckpointedCensus(checkpoint, search, end - wanted, wanted, streams);
        SoupCensus result;
        try (ProgressBar bar = new ProgressBar(streams, total, "soups")) {
            LongConsumer progress = done -> bar.update(BigInteger.valueOf(done));
            result = saved == null
                    ? search.runUntilInterrupted(end - wanted, wanted, progress)
                    : saved.runUntilInterrupted(CheckpointFile.INTERVAL, progress);
        }
        SoupReport report = new SoupReport(result, end - wanted, rule, source, limits);
        streams.println(json ? report.toJson() : report.toText());
        if (report.nextSoup() < end) {
            String advice = saved != null && saved.isSavedAtInterrupt()
                    ? "the same command goes on from " + checkpoint
                    : "go on with --first " + report.nextSoup() + " --soups " + (end - report.nextSoup());
            throw new StepInterruptedException(
                    "Interrupted after " + Text.count(result.soups(), "soup") + "; " + advice);
        }
        if (saved != null) {
            saved.remove();
        }
    }
}
