package dev.lifekit.cli;

import static dev.lifekit.viewer.Text.count;

import dev.lifekit.analysis.Ash;
import dev.lifekit.analysis.AshObject;
import dev.lifekit.analysis.Census;
import dev.lifekit.analysis.Composition;
import dev.lifekit.analysis.Cycle;
import dev.lifekit.analysis.Figures;
import dev.lifekit.analysis.SearchLimit;
import dev.lifekit.viewer.Descriptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Writes an {@link Identification}, the result of {@code life identify}, as text for a person. */
final class IdentificationText {
    private IdentificationText() {}

    static String of(Identification identification, boolean list) {
        List<String> lines = new ArrayList<>(
                Descriptions.headlines(identification.cycle(), identification.ash(), identification.growth()));
        Optional<Cycle> living = identification.cycle().filter(cycle -> cycle.kind() != Cycle.Kind.DIES_OUT);
        Census census = identification.ash().map(Ash::census).orElse(Census.EMPTY);
        Optional<String> code = living.flatMap(Cycle::apgcode).filter(whole -> census.total() <= 1);
        code.map(Descriptions::ofApgcode).ifPresent(lines::add);
        noteOnLimit(identification).ifPresent(lines::add);
        living.ifPresent(cycle ->
                identification.figures().ifPresent(figures -> lines.add("\n" + describe(cycle, figures))));
        if (code.isEmpty() && census.total() > 0) {
            lines.add("\n" + CensusReport.table(census));
        }
        if (list && census.total() > 0) {
            lines.add("\n" + table(identification.ash().orElseThrow().objects()));
        }
        identification
                .ash()
                .map(found -> found.uncounted().population())
                .filter(cells -> cells > 0)
                .ifPresent(
                        cells -> lines.add("Not counted, since the board may matter to them: " + count(cells, "cell")));
        if (!identification.isDecided() && !Identification.isLifeLike(identification.universe())) {
            lines.add("Only a cycle was sought. Ash and growth need a Life-like rule, of two states and range 1.");
        }
        return String.join("\n", lines);
    }

    static String of(Composition composition) {
        long unknown = composition.unknown().population();
        return "Has " + count(composition.objects().size(), "object")
                + (unknown == 0 ? "." : ", and " + count(unknown, "unknown cell") + ".")
                + (composition.objects().isEmpty()
                        ? ""
                        : "\n\n" + CensusReport.table(composition.census()) + "\n\n" + table(composition.objects()));
    }

    private static Optional<String> noteOnLimit(Identification identification) {
        SearchLimit limit = identification.limit();
        String cause;
        if (identification.limitReached().isEmpty()) {
            cause = "Too large for " + (identification.figures().isEmpty() ? "an apgcode or figures" : "an apgcode")
                    + " under the limit of " + count(limit.phaseCells(), "cell") + " in all phases";
        } else if (identification.isDecided() && identification.limitReached().get() == SearchLimit.Kind.GENERATIONS) {
            cause = "The period of the whole is over the limit of " + count(limit.generations(), "generation");
        } else {
            cause = Descriptions.undecided(identification.limitReached().get(), limit);
        }
        return identification.optionToRaise().map(option -> cause + "; raise it with " + option + ".");
    }

    private static String describe(Cycle cycle, Figures figures) {
        List<String> lines = new ArrayList<>();
        cycle.speed().ifPresent(speed -> lines.add("speed         " + speed));
        long least = figures.minPopulation();
        lines.add("population    " + count(least)
                + (least == figures.maxPopulation() ? "" : " to " + count(figures.maxPopulation())));
        lines.add("bounding box  " + figures.bounds().width() + "x"
                + figures.bounds().height());
        if (cycle.kind() != Cycle.Kind.STILL_LIFE) {
            lines.add(String.format(Locale.ROOT, "heat          %,.2f", figures.heat()));
            lines.add("mod           " + count(figures.mod()));
        }
        if (cycle.kind() == Cycle.Kind.OSCILLATOR) {
            lines.add(String.format(
                    Locale.ROOT,
                    "volatility    %.2f (rotor %,d, stator %,d)",
                    figures.volatility(),
                    figures.rotor().population(),
                    figures.stator().population()));
        }
        lines.add("symmetry      " + figures.symmetry());
        figures.minRule()
                .ifPresent(rule -> lines.add(
                        "rules         " + rule + " to " + figures.maxRule().orElseThrow()));
        return String.join("\n", lines);
    }

    private static String table(List<AshObject> objects) {
        Table<AshObject> table = new Table<>();
        table.addNumbers("x", object -> object.pattern().bounds().x());
        table.addNumbers("y", object -> object.pattern().bounds().y());
        table.add("phase", true, object -> object.period() == 1 ? "" : object.phase() + "/" + object.period());
        table.add(
                "moving",
                false,
                object -> object.dx() == 0 && object.dy() == 0 ? "" : Descriptions.pair(object.dx(), object.dy()));
        table.add("name", false, object -> Census.commonName(object.apgcode()).orElse(""));
        table.add("apgcode", false, AshObject::apgcode);
        return table.of(objects);
    }
}
