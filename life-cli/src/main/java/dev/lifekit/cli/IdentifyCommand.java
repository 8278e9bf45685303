package dev.lifekit.cli;

import static dev.lifekit.cli.CensusReport.count;

import com.google.gson.JsonObject;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.analysis.Analysis;
import dev.lifekit.analysis.Ash;
import dev.lifekit.analysis.Census;
import dev.lifekit.analysis.Cycle;
import dev.lifekit.analysis.SearchLimit;
import dev.lifekit.cli.support.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code life identify PATTERN} says what a pattern is, when it settles and what it leaves. */
@Command(
        name = "life identify",
        customSynopsis = "life identify PATTERN [OPTIONS]",
        description = "Say what a pattern is, when it settles and what it leaves.")
final class IdentifyCommand implements Callable<Integer> {
    private final Streams streams;

    @Mixin
    private final PatternOptions pattern = new PatternOptions();

    @Mixin
    private final LimitOptions limits = new LimitOptions();

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    IdentifyCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws IOException {
        Universe universe = pattern.load(streams).toUniverseBuilder().build();
        Optional<Ash> ash = Analysis.settle(universe, limits.limit());
        Optional<Cycle> cycle = findCycle(universe, ash);
        streams.println(json ? CensusReport.format(toJson(universe, cycle, ash)) : toText(cycle, ash));
        return 0;
    }

    /** Looking for a cycle that is not there is slow, so this uses what settling has shown. */
    private Optional<Cycle> findCycle(Universe universe, Optional<Ash> ash) {
        SearchLimit limit = limits.limit();
        if (!universe.topology().equals(Topology.plane())) {
            return ash.flatMap(found -> Analysis.identify(universe, limit));
        }
        if (ash.isEmpty()) {
            // Nearly always it grows, but it may be one object too large to settle.
            return Analysis.identify(universe, limit.withGenerations(Math.max(1, limit.generations() / 10)));
        }
        return hasShipsAndAsh(ash.get()) ? Optional.empty() : Analysis.identify(universe, limit);
    }

    private static boolean hasShipsAndAsh(Ash ash) {
        Set<String> codes = ash.census().counts().keySet();
        long ships = codes.stream().filter(code -> code.startsWith("xq")).count();
        return ships > 0 && ships < codes.size();
    }

    private String toText(Optional<Cycle> cycle, Optional<Ash> ash) {
        if (cycle.isEmpty() && ash.isEmpty()) {
            return "Undecided: it was not seen to settle " + limits.describe() + ".";
        }
        List<String> lines = new ArrayList<>();
        lines.add(cycle.map(IdentifyCommand::describe).orElseGet(() -> describe(ash.orElseThrow())));
        Optional<String> code =
                cycle.filter(found -> found.kind() != Cycle.Kind.DIES_OUT).flatMap(Cycle::apgcode);
        Census census = ash.map(Ash::census).orElse(Census.EMPTY);
        if (code.isPresent() && census.total() <= 1) {
            lines.add(code.get()
                    + code.flatMap(Census::commonName)
                            .map(name -> " (" + name + ")")
                            .orElse(""));
        } else if (census.total() > 0) {
            lines.add("\n" + CensusReport.table(census));
        }
        ash.map(found -> found.uncounted().population())
                .filter(cells -> cells > 0)
                .ifPresent(
                        cells -> lines.add("Not counted, since the board may matter to them: " + count(cells, "cell")));
        return String.join("\n", lines);
    }

    private static String describe(Cycle cycle) {
        String period = " of period " + count(cycle.period());
        String after = " after " + count(cycle.generationsBefore(), "generation");
        String end = (cycle.generationsBefore() == 0 ? "" : after) + ", with "
                + count(cycle.pattern().population(), "cell") + ".";
        String verb = cycle.generationsBefore() == 0 ? "Is" : "Becomes";
        return switch (cycle.kind()) {
            case DIES_OUT -> "Dies out" + after + ".";
            case STILL_LIFE -> verb + " a still life" + end;
            case OSCILLATOR -> verb + " an oscillator" + period + end;
            case SPACESHIP -> verb + " a spaceship" + period + " moving (" + cycle.dx() + "," + cycle.dy() + ")" + end;
        };
    }

    private static String describe(Ash ash) {
        return "Settles after " + count(ash.generationsBefore(), "generation") + ", with "
                + count(ash.pattern().population(), "cell") + " in "
                + count(ash.census().total(), "object") + ".";
    }

    private static JsonObject toJson(Universe universe, Optional<Cycle> cycle, Optional<Ash> ash) {
        JsonObject json = new JsonObject();
        json.addProperty("rule", universe.rule().toString());
        json.addProperty("topology", universe.topology().toString());
        json.add("cycle", cycle.map(IdentifyCommand::toJson).orElse(null));
        json.add("ash", ash.map(IdentifyCommand::toJson).orElse(null));
        return json;
    }

    private static JsonObject toJson(Cycle cycle) {
        JsonObject json = new JsonObject();
        json.addProperty("kind", Messages.nameOf(cycle.kind()));
        json.addProperty("generationsBefore", cycle.generationsBefore());
        json.addProperty("population", cycle.pattern().population());
        json.addProperty("period", cycle.period());
        json.addProperty("dx", cycle.dx());
        json.addProperty("dy", cycle.dy());
        json.addProperty("apgcode", cycle.apgcode().orElse(null));
        json.addProperty("name", cycle.apgcode().flatMap(Census::commonName).orElse(null));
        return json;
    }

    private static JsonObject toJson(Ash ash) {
        JsonObject json = new JsonObject();
        json.addProperty("generationsBefore", ash.generationsBefore());
        json.addProperty("population", ash.pattern().population());
        json.addProperty("uncountedCells", ash.uncounted().population());
        json.add("objects", CensusReport.toJson(ash.census()));
        return json;
    }
}
