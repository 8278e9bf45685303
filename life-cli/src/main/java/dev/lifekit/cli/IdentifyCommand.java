package dev.lifekit.cli;

import dev.lifekit.Pattern;
import dev.lifekit.Universe;
import dev.lifekit.analysis.Analysis;
import dev.lifekit.analysis.Ash;
import dev.lifekit.analysis.Cycle;
import dev.lifekit.analysis.Findings;
import dev.lifekit.analysis.SearchLimit;
import dev.lifekit.io.PatternFile;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code life identify PATTERN} says what a pattern is, when it settles, what it leaves and how it grows. */
@Command(
        name = "life identify",
        customSynopsis = "life identify PATTERN [OPTIONS]",
        description = "Say what a pattern is, when it settles, what it leaves and how it grows.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  life identify gosper-gun",
            "  life identify acorn --list",
            "  life identify xq4_153 --json",
            "  life identify big.mc --find xs7_178c --all-orientations",
            "  life identify acorn --populations 5206 > acorn.csv"
        })
final class IdentifyCommand implements Callable<Integer> {
    private final StandardStreams streams;

    @Mixin
    private final PatternOptions pattern = new PatternOptions();

    @Option(names = "--json", description = "Print JSON.")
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
            description = "Only check, in one long step, that it repeats after N.")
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
        PatternFile file = pattern.load(streams);
        if (find.replaces()) {
            write(file, find.replaceIn(file.pattern(), pattern));
        } else if (find.questions() > 0) {
            streams.println(find.report(file.pattern(), pattern, list, json));
        } else if (trace.makesEnvelope()) {
            write(file, trace.envelopeOf(file.toUniverseBuilder().build()));
        } else if (trace.questions() > 0) {
            trace.printPopulations(file.toUniverseBuilder().build(), streams);
        } else {
            identify(file.toUniverseBuilder().build(), limit);
        }
        return 0;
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
            throw new UsageException("Give only one of --period, --components, --find, --envelope and --populations");
        }
        if (output.isAnyGiven() && !find.replaces() && !trace.makesEnvelope()) {
            throw new UsageException("-o, --format and --summary are for the cells from --replace or --envelope");
        }
        if ((json || list) && (find.replaces() || trace.questions() > 0)) {
            throw new UsageException("--json and --list do not go with --replace, --envelope or --populations");
        }
        output.check();
    }

    private void write(PatternFile input, Pattern cells) throws IOException {
        output.write(input, input.withPattern(cells).toUniverseBuilder().build(), streams);
    }

    private void identify(Universe universe, SearchLimit limit) throws IOException {
        Identification identification;
        if (period == null) {
            Findings findings = Analysis.examine(universe, limit);
            // Listing the objects needs a Life-like rule. If the user asks for the list under another rule,
            // Analysis.settle is called only so that it throws an exception that explains this.
            Optional<Ash> ash =
                    list && !Identification.isLifeLike(universe) ? Analysis.settle(universe, limit) : findings.ash();
            identification = new Identification(
                    universe, limit, findings.cycle(), ash, findings.growth(), findings.limitReached());
        } else {
            Optional<Cycle> cycle =
                    LimitOptions.checked("--period", period, n -> Analysis.checkPeriod(universe, n, limit));
            identification = new Identification(universe, limit, cycle, Optional.empty(), List.of(), Optional.empty());
            if (cycle.isEmpty() && !json) {
                streams.println("Does not repeat after " + CensusReport.count(period.longValue(), "generation") + ".");
                return;
            }
        }
        streams.println(
                json
                        ? CensusReport.format(IdentificationJson.of(identification, list))
                        : IdentificationText.of(identification, list));
    }
}
