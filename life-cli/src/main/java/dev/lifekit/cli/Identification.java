package dev.lifekit.cli;

import dev.lifekit.Universe;
import dev.lifekit.analysis.Analysis;
import dev.lifekit.analysis.Ash;
import dev.lifekit.analysis.Cycle;
import dev.lifekit.analysis.Figures;
import dev.lifekit.analysis.Growth;
import dev.lifekit.analysis.SearchLimit;
import dev.lifekit.io.PatternFile;
import java.util.List;
import java.util.Optional;

/** What {@code life identify} has found out about a universe, and the limits on how far it was allowed to run it. */
record Identification(
        Universe universe,
        SearchLimit limit,
        Optional<Cycle> cycle,
        Optional<Figures> figures,
        Optional<Ash> ash,
        List<Growth> growth,
        Optional<SearchLimit.Kind> limitReached) {
    Identification(
            Universe universe,
            SearchLimit limit,
            Optional<Cycle> cycle,
            Optional<Ash> ash,
            List<Growth> growth,
            Optional<SearchLimit.Kind> limitReached) {
        this(universe, limit, cycle, cycle.flatMap(Cycle::figures), ash, growth, limitReached);
    }

    /**
     * Returns a file's universe, ready for analysis. States that only annotate cells, as in the rule LifeHistory, are
     * reduced to plain dead or alive.
     */
    static Universe universeOf(PatternFile file) {
        return Analysis.withoutMarkings(file.toUniverseBuilder().build());
    }

    static boolean isLifeLike(Universe universe) {
        return universe.rule().stateCount() == 2 && universe.rule().range() == 1;
    }

    boolean isDecided() {
        return cycle.isPresent() || ash.isPresent() || !growth.isEmpty();
    }

    /**
     * Tells whether the pattern repeats but was too large to describe fully: its statistics ({@link Figures}) or its
     * apgcode are missing. An apgcode (a name in the Catagolue census) is expected only for a Life-like rule on the
     * plane.
     */
    boolean isTooLarge() {
        boolean deservesCode = isLifeLike(universe) && universe.topology().isPlane();
        return cycle.filter(found ->
                        figures.isEmpty() || (deservesCode && found.apgcode().isEmpty()))
                .isPresent();
    }

    /** If a limit kept {@code life identify} from giving a full answer, returns the option that raises that limit. */
    Optional<String> optionToRaise() {
        return limitReached
                .map(kind -> kind == SearchLimit.Kind.POPULATION ? "--max-population" : "--max-generations")
                .or(() -> Optional.of("--max-phase-cells").filter(option -> isTooLarge()));
    }
}
