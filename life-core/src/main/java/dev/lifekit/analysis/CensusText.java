package dev.lifekit.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LifeRule;
import dev.lifekit.analysis.SoupCensus.Span;
import dev.lifekit.analysis.SoupSearch.Parameters;
import dev.lifekit.internal.analysis.soup.CheckedLines;
import dev.lifekit.internal.analysis.soup.SoupTally;
import dev.lifekit.internal.analysis.soup.TallyText;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes and reads a saved census. Later releases must be able to read what this release writes, so a change to the
 * format needs a new version. These lines come first, and those of {@link TallyText} follow:
 *
 * <pre>
 * LifeKit census VERSION
 * rule NOTATION                      or: rule-file TEXT
 * seed SEED WIDTH HEIGHT DENSITY     or: root TEXT SYMMETRY, or: supplied soups
 * limits GENERATIONS POPULATION PHASE_CELLS
 * range FIRST_SOUP COUNT             one line for each unbroken range
 * </pre>
 *
 * <p>A TEXT is URL-encoded, which makes it one word.
 */
final class CensusText {
    private static final String TITLE = "LifeKit census";
    private static final int VERSION = 1;

    private CensusText() {}

    static String write(Parameters parameters, List<Span> spans, SoupTally tally) {
        CheckedLines.Writer out = new CheckedLines.Writer();
        out.line(TITLE, VERSION);
        LifeRule rule = parameters.rule();
        rule.ruleFileText()
                .ifPresentOrElse(
                        text -> out.line("rule-file", URLEncoder.encode(text, UTF_8)),
                        () -> out.line("rule", rule.toString().replace(" ", "")));
        if (parameters.source() instanceof SeededSoups seeded) {
            out.line("seed", seeded.seed(), seeded.width(), seeded.height(), seeded.density());
        } else if (parameters.source() instanceof RootedSoups rooted) {
            out.line(
                    "root",
                    URLEncoder.encode(rooted.soups().root(), UTF_8),
                    rooted.soups().symmetry());
        } else {
            out.line("supplied", "soups");
        }
        SearchLimit limit = parameters.limit();
        out.line("limits", limit.generations(), limit.population(), limit.phaseCells());
        spans.forEach(span -> out.line("range", span.first(), span.end() - span.first()));
        TallyText.write(tally, out);
        return out.text();
    }

    static SoupCensus read(String text) {
        CheckedLines.Reader in = new CheckedLines.Reader(text.startsWith("\uFEFF") ? text.substring(1) : text);
        try {
            in.take(TITLE);
            long version = in.number();
            if (version != VERSION) {
                throw new IllegalArgumentException(
                        "its format has version " + version + ", which needs a later LifeKit");
            }
            in.verifyChecksum();
            Parameters parameters = readParameters(in);
            List<Span> spans = new ArrayList<>();
            long soups = 0;
            while (in.tryTake("range")) {
                long first = in.number();
                long count = in.number();
                long free = spans.isEmpty() ? 0 : spans.get(spans.size() - 1).end();
                if (first < free || count <= 0 || count > Long.MAX_VALUE - first) {
                    throw new IllegalArgumentException("its ranges of soups are empty, overlap or are out of order");
                }
                spans.add(new Span(first, first + count));
                soups += count;
            }
            SoupTally tally = TallyText.read(in, soups);
            tally.counts().keySet().forEach(Census::requireCode);
            return new SoupCensus(parameters, spans, tally);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Cannot read this text as a saved census: " + e.getMessage(), e);
        }
    }

    private static Parameters readParameters(CheckedLines.Reader in) {
        SoupSearch.Builder search = SoupSearch.builder();
        if (in.tryTake("rule-file")) {
            search.rule(LifeRule.parse(URLDecoder.decode(in.word(), UTF_8)));
        } else {
            in.take("rule");
            search.rule(LifeRule.parse(in.word()));
        }
        if (in.tryTake("seed")) {
            search.seed(in.number()).size(in.integer(), in.integer()).density(Double.parseDouble(in.word()));
        } else if (in.tryTake("root")) {
            search.root(URLDecoder.decode(in.word(), UTF_8), in.word());
        } else {
            in.take("supplied");
            search.soups(SuppliedSoups.UNKNOWN.soups());
        }
        in.take("limits");
        return search.limit(SearchLimit.DEFAULT
                        .withGenerations(in.number())
                        .withPopulation(in.number())
                        .withPhaseCells(in.number()))
                .parameters();
    }
}
