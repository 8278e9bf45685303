package dev.lifekit.viewer;

import static dev.lifekit.viewer.Text.count;

import dev.lifekit.analysis.Ash;
import dev.lifekit.analysis.Census;
import dev.lifekit.analysis.Cycle;
import dev.lifekit.analysis.Findings;
import dev.lifekit.analysis.Growth;
import dev.lifekit.analysis.SearchLimit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the results of analysing a pattern into sentences, for the command-line tool and the web page. */
public final class Descriptions {
    /** The most kinds of object that a summary lists. */
    private static final int MOST_KINDS = 20;

    private Descriptions() {}

    /**
     * Sums up in a few lines what a pattern was found to do, such as repeat, settle or grow. {@code limit} is the limit
     * under which it was analysed.
     */
    public static String of(Findings findings, SearchLimit limit) {
        List<String> lines = new ArrayList<>(headlines(findings.cycle(), findings.ash(), findings.growth()));
        Census census = findings.ash().map(Ash::census).orElse(Census.EMPTY);
        if (census.total() > 1) {
            lines.add(census.counts().entrySet().stream()
                    .limit(MOST_KINDS)
                    .map(entry -> count(entry.getValue()) + " " + nameOf(entry.getKey()))
                    .collect(Collectors.joining(
                            ", ", "Objects: ", census.counts().size() > MOST_KINDS ? " and more." : ".")));
        } else {
            findings.cycle()
                    .filter(cycle -> cycle.kind() != Cycle.Kind.DIES_OUT)
                    .flatMap(Cycle::apgcode)
                    .ifPresent(apgcode -> lines.add(ofApgcode(apgcode)));
        }
        return lines.isEmpty()
                ? undecided(findings.limitReached().orElse(SearchLimit.Kind.GENERATIONS), limit) + "."
                : String.join("\n", lines);
    }

    /** Describes how a pattern repeats, or else the ash that it leaves, and then each way in which it grows. */
    public static List<String> headlines(Optional<Cycle> cycle, Optional<Ash> ash, List<Growth> growth) {
        Optional<String> fate = cycle.map(Descriptions::of).or(() -> ash.map(Descriptions::of));
        return Stream.concat(fate.stream(), growth.stream().map(Descriptions::of))
                .toList();
    }

    /**
     * Says that the analysis of a pattern was undecided, and which limit (population or generations) stopped it. The
     * sentence has no full stop, so advice can follow.
     */
    public static String undecided(SearchLimit.Kind reached, SearchLimit limit) {
        return reached == SearchLimit.Kind.POPULATION
                ? "Undecided: its population passed the limit of " + count(limit.population(), "cell")
                : "Undecided at the limit of " + count(limit.generations(), "generation");
    }

    /** Returns an apgcode with its common name, if it has one, as in {@code xq4_153 (glider)}. */
    public static String ofApgcode(String apgcode) {
        return apgcode
                + Census.commonName(apgcode).map(name -> " (" + name + ")").orElse("");
    }

    /** Describes a pattern that repeats, as in "Is an oscillator of period 2, with 3 cells." */
    private static String of(Cycle cycle) {
        String period = " of period " + count(cycle.period());
        String after = " after " + count(cycle.generationsBefore(), "generation");
        String end = (cycle.generationsBefore() == 0 ? "" : after) + ", with "
                + count(cycle.pattern().population(), "cell") + ".";
        String verb = cycle.generationsBefore() == 0 ? "Is" : "Becomes";
        return switch (cycle.kind()) {
            case DIES_OUT -> "Dies out" + after + ".";
            case STILL_LIFE -> verb + " a still life" + end;
            case OSCILLATOR -> verb + " an oscillator" + period + end;
            case SPACESHIP -> verb + " a spaceship" + period + " moving " + pair(cycle.dx(), cycle.dy()) + end;
        };
    }

    /** Says when a pattern settles, and how much is left of it. */
    private static String of(Ash ash) {
        return "Settles after " + count(ash.generationsBefore(), "generation") + ", with "
                + count(ash.pattern().population(), "cell") + " in "
                + count(ash.census().total(), "object") + ".";
    }

    /** Says how a pattern grows, with one sentence on each line. */
    public static String of(Growth growth) {
        List<String> lines = new ArrayList<>();
        Map<Growth.Stream, Long> streams = growth.streams().stream()
                .collect(Collectors.groupingBy(stream -> stream, LinkedHashMap::new, Collectors.counting()));
        streams.forEach((stream, equal) -> lines.add("Fires " + count(equal, nameOf(stream.apgcode()) + " stream")
                + " of period " + count(stream.period()) + ", moving " + pair(stream.dx(), stream.dy()) + "."));
        String motion = growth.speed()
                .map(speed -> " moving " + pair(growth.dx(), growth.dy()) + ", at " + speed)
                .orElse("");
        lines.add("Grows as a " + Text.nameOf(growth.kind()) + " of period " + count(growth.period()) + motion
                + (growth.isProved() ? " (proved)." : " (observed as far as the limit, not proved)."));
        if (growth.output().total() > 0) {
            lines.add(growth.output().counts().entrySet().stream()
                    .map(entry -> count(entry.getValue()) + " " + nameOf(entry.getKey()))
                    .collect(Collectors.joining(", ", "Each period puts out: ", ".")));
        }
        return String.join("\n", lines);
    }

    private static String nameOf(String apgcode) {
        return Census.commonName(apgcode).orElse(apgcode);
    }

    /** Formats a displacement, such as {@code (1,-1)}. */
    public static String pair(long x, long y) {
        return "(" + x + "," + y + ")";
    }
}
