package dev.lifekit.cli;

import static dev.lifekit.cli.CensusReport.count;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.lifekit.LifeRule;
import dev.lifekit.analysis.SoupCensus;
import dev.lifekit.analysis.SoupSearch;
import dev.lifekit.cli.CensusReport.Column;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import dev.lifekit.io.PatternFormat;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code life census --soups N} counts what random soups leave. */
@Command(
        name = "life census",
        customSynopsis = {"life census --soups N [OPTIONS]", "       life census --show I [--seed S] [--rule R]"},
        description = "Run random 16x16 soups and count the objects that they leave.")
final class CensusCommand implements Callable<Integer> {
    private static final int MOST_UNSETTLED_LISTED = 10;

    private final Streams streams;

    @Option(names = "--soups", paramLabel = "N", description = "Run this many soups, from number 0 up.")
    private @Nullable BigInteger soups;

    @Option(names = "--show", paramLabel = "I", description = "Print soup number I as RLE instead.")
    private @Nullable BigInteger shown;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "Draw the soups from this whole number. The default is 0.")
    private long seed;

    @Option(names = "--rule", paramLabel = "R", description = "Use this rule. The default is B3/S23.")
    private LifeRule rule = LifeRule.CONWAY;

    @Option(names = "--threads", paramLabel = "T", description = "Use up to this many threads. The default is 1.")
    private int threads = 1;

    @Mixin
    private final LimitOptions limits = new LimitOptions();

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    CensusCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws IOException {
        if (soups != null && shown == null) {
            SoupCensus result = run(soups);
            streams.println(json ? CensusReport.format(toJson(result)) : toText(result));
        } else if (shown != null && soups == null && !json) {
            PatternFile soup = PatternFile.of(search().soup(LimitOptions.toLong("--show", shown)));
            PatternFiles.write(soup.withRule(rule), streams.out(), PatternFormat.RLE);
        } else {
            throw new UsageException(
                    shown == null ? "Missing --soups N" : "--show prints one soup, so leave out --soups and --json");
        }
        return 0;
    }

    private SoupSearch search() {
        return SoupSearch.builder()
                .rule(rule)
                .seed(seed)
                .limit(limits.limit())
                .threads(UsageException.requirePositive("--threads", threads))
                .build();
    }

    private SoupCensus run(BigInteger total) {
        try (ProgressBar bar = new ProgressBar(streams, total, "soups")) {
            return search().run(0, LimitOptions.toLong("--soups", total), done -> bar.update(BigInteger.valueOf(done)));
        }
    }

    private String toText(SoupCensus result) {
        long objects = result.census().total();
        List<Long> unsettled = result.unsettledSoups();
        StringBuilder text = new StringBuilder(count(result.soups(), "soup") + " of " + rule + " from seed " + seed
                + " left " + count(objects, "object"));
        if (objects == 0) {
            text.append('.');
        } else {
            double mean = (double) objects / (result.soups() - unsettled.size());
            Column sample = new Column(
                    "first soup", true, code -> "" + result.sampleSoup(code).orElseThrow());
            text.append(String.format(Locale.ROOT, ", %.2f for each that settled.", mean))
                    .append("\n\n")
                    .append(CensusReport.table(result.census(), sample));
        }
        if (!unsettled.isEmpty()) {
            text.append("\n\n" + count(unsettled.size(), "soup") + " did not settle " + limits.describe() + ": ")
                    .append(unsettled.stream()
                            .limit(MOST_UNSETTLED_LISTED)
                            .map(String::valueOf)
                            .collect(Collectors.joining(", ")))
                    .append(unsettled.size() > MOST_UNSETTLED_LISTED ? " and more, which --json lists" : "");
        }
        return text.toString();
    }

    private JsonObject toJson(SoupCensus result) {
        JsonArray objects = CensusReport.toJson(result.census());
        for (JsonElement element : objects) {
            JsonObject object = element.getAsJsonObject();
            object.addProperty(
                    "sampleSoup",
                    result.sampleSoup(object.get("apgcode").getAsString()).orElseThrow());
        }
        JsonArray unsettled = new JsonArray();
        result.unsettledSoups().forEach(unsettled::add);

        JsonObject report = new JsonObject();
        report.addProperty("rule", rule.toString());
        report.addProperty("seed", seed);
        report.addProperty("soups", result.soups());
        report.add("objects", objects);
        report.add("unsettledSoups", unsettled);
        return report;
    }
}
