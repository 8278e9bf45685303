package dev.lifekit.cli;

import com.google.gson.JsonObject;
import dev.lifekit.Pattern;
import dev.lifekit.StepInterruptedException;
import dev.lifekit.Universe;
import dev.lifekit.analysis.Analysis;
import dev.lifekit.analysis.Ash;
import dev.lifekit.analysis.Cycle;
import dev.lifekit.analysis.Findings;
import dev.lifekit.analysis.Growth;
import dev.lifekit.analysis.SearchLimit;
import dev.lifekit.cli.support.Messages;
import dev.lifekit.io.PatternFile;
import dev.lifekit.viewer.Text;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life identify PATTERN} says what a pattern is, when it settles, what it leaves and how it grows. */
@Command(
        name = "life identify",
        customSynopsis = "life identify PATTERN... [OPTIONS]",
        description = "Say what a pattern is, when it settles, what it leaves and how it grows.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  life identify gosper-gun",
            "  life identify acorn --list",
            "  life identify gosper-gun --objects",
            "  life identify *.rle --json",
            "  life identify big.mc --find xs7_178c --all-orientations",
            "  life identify acorn --populations 5206 > acorn.csv"
        })
final class IdentifyCommand implements Callable<Integer> {
    private final StandardStreams streams;

    @Mixin
    private final PatternOptions pattern = new PatternOptions();

    @Parameters(index = "1..*", paramLabel = "MORE", description = "More patterns. Each gets one line of JSON.")
    private List<String> morePatterns = new ArrayList<>();

    @Option(names = "--json", description = "Print one line of JSON.")
    private boolean json;

    @Option(names = "--list", description = "Also say where each object is, or each copy that --find finds.")
    private boolean list;

    @Mixin
    private final LimitOptions limits = new LimitOptions();

    @Option(
            names = "--max-phase-cells",
            paramLabel = "C",
            description = "Give no apgcode or figures for an object whose phases add up to more cells than this. The"
                    + " default is 2^22.")
    private @Nullable BigInteger phaseCells;

    @Option(
            names = "--period",
            paramLabel = "N",
            description = "Only check that it repeats after N, or is a gun, puffer or rake of that period.")
    private @Nullable BigInteger period;

    @Mixin
    private final FindOptions find = new FindOptions();

    @Mixin
    private final TraceOptions trace = new TraceOptions();

    @Mixin
    private final OutputOptions output = new OutputOptions();

    IdentifyCommand(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws IOException {
        SearchLimit limit = limit();
        checkOptions();
        if (!morePatterns.isEmpty()) {
            return answerEach(limit);
        }
        PatternFile file = pattern.load(streams);
        if (find.replaces()) {
            write(file, find.replaceIn(file, pattern));
        } else if (trace.makesEnvelope()) {
            write(file, trace.envelopeOf(Identification.universeOf(file)));
        } else if (trace.questions() > 0) {
            trace.printPopulations(Identification.universeOf(file), streams);
        } else {
            Answer answer = answer(file, limit);
            streams.println(
                    json
                            ? IdentificationJson.line(
                                    pattern.source(), answer.json().get())
                            : answer.text().get());
        }
        return 0;
    }

    /**
     * Prints one line of JSON for each pattern. A pattern that fails does not stop the others, but makes the exit
     * status 1.
     */
    private int answerEach(SearchLimit limit) throws IOException {
        List<String> names = new ArrayList<>(List.of(pattern.source()));
        names.addAll(morePatterns);
        int status = 0;
        for (String name : names) {
            JsonObject result = new JsonObject();
            try {
                result = answer(pattern.load(name, streams), limit).json().get();
            } catch (UsageException | StepInterruptedException endsThemAll) {
                throw endsThemAll;
            } catch (IOException | RuntimeException failure) {
                if (Thread.currentThread().isInterrupted()) {
                    throw failure;
                }
                String cause = Messages.cause(failure);
                result.addProperty("error", cause);
                streams.tell(cause.startsWith(name) ? cause : name + ": " + cause);
                status = 1;
            }
            streams.println(IdentificationJson.line(name, result));
        }
        return status;
    }

    private SearchLimit limit() {
        return phaseCells == null
                ? limits.limit()
                : LimitOptions.checked("--max-phase-cells", phaseCells, limits.limit()::withPhaseCells);
    }

    private void checkOptions() throws IOException {
        find.check();
        trace.check();
        if ((period == null ? 0 : 1) + find.questions() + trace.questions() > 1) {
            throw new UsageException(
                    "Give only one of --period, --objects, --components, --find, --envelope and --populations");
        }
        if (output.isAnyGiven() && !find.replaces() && !trace.makesEnvelope()) {
            throw new UsageException("-o, --format and --summary are for the cells from --replace or --envelope");
        }
        if ((json || list) && (find.replaces() || trace.questions() > 0)) {
            throw new UsageException("--json and --list do not go with --replace, --envelope or --populations");
        }
        if (!morePatterns.isEmpty() && (find.replaces() || trace.questions() > 0)) {
            throw new UsageException("--replace, --envelope and --populations take only one PATTERN");
        }
        output.check();
    }

    private void write(PatternFile input, Pattern cells) throws IOException {
        output.write(input, input.withPattern(cells).toUniverseBuilder().build(), streams);
    }

    private Answer answer(PatternFile file, SearchLimit limit) throws IOException {
        if (find.questions() > 0) {
            return find.answer(file, pattern, limit, list);
        }
        Universe universe = Identification.universeOf(file);
        Identification found = period == null ? examine(universe, limit) : checkPeriod(universe, period, limit);
        return new Answer(
                () -> period == null || found.isDecided()
                        ? IdentificationText.of(found, list)
                        : "Does not repeat after " + Text.count(period.longValue(), "generation") + ".",
                () -> IdentificationJson.of(file.rule(), found, list));
    }

    private Identification examine(Universe universe, SearchLimit limit) {
        Findings findings = Analysis.examine(universe, limit);
        // Only a Life-like rule can have its objects listed. If the user asks for the list under another rule, call
        // Analysis.settle anyway: it throws an exception that explains the problem to the user.
        Optional<Ash> ash =
                list && !Identification.isLifeLike(universe) ? Analysis.settle(universe, limit) : findings.ash();
        return new Identification(universe, limit, findings.cycle(), ash, findings.growth(), findings.limitReached());
    }

    private static Identification checkPeriod(Universe universe, BigInteger period, SearchLimit limit) {
        LongFunction<Optional<Cycle>> check = n -> Analysis.checkPeriod(universe, n, limit);
        // A probabilistic rule makes Analysis.checkPeriod throw, whatever the period. For such a rule, bypass
        // LimitOptions.checked, which would report the exception as a bad value of --period.
        Optional<Cycle> cycle =
                universe.rule().isDeterministic() ? LimitOptions.checked("--period", period, check) : check.apply(1);
        boolean looksForGrowth =
                cycle.isEmpty() && universe.topology().isPlane() && Identification.isLifeLike(universe);
        List<Growth> growth = looksForGrowth ? Analysis.checkGrowth(universe, period.longValue(), limit) : List.of();
        return new Identification(universe, limit, cycle, Optional.empty(), growth, Optional.empty());
    }
}
