package dev.lifekit.cli;

import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.analysis.Ash;
import dev.lifekit.analysis.Cycle;
import dev.lifekit.analysis.Figures;
import dev.lifekit.analysis.Growth;
import dev.lifekit.analysis.SearchLimit;
import java.util.List;
import java.util.Optional;

/** What {@code life identify} has found out about a universe, and within which limit. */
record Verdict(
        Universe universe,
        SearchLimit limit,
        Optional<Cycle> cycle,
        Optional<Figures> figures,
        Optional<Ash> ash,
        List<Growth> growth,
        Optional<SearchLimit.Kind> limitReached) {
    Verdict(
            Universe universe,
            SearchLimit limit,
            Optional<Cycle> cycle,
            Optional<Ash> ash,
            List<Growth> growth,
            Optional<SearchLimit.Kind> limitReached) {
        this(universe, limit, cycle, cycle.flatMap(Cycle::figures), ash, growth, limitReached);
    }

    static boolean isLifeLike(Universe universe) {
        return universe.rule().stateCount() == 2 && universe.rule().range() == 1;
    }

    boolean isDecided() {
        return cycle.isPresent() || ash.isPresent() || !growth.isEmpty();
    }

    /** Whether the cycle goes without figures, or without the apgcode that anything on a Life-like plane should have. */
    boolean isTooLarge() {
        boolean deservesCode = isLifeLike(universe) && universe.topology().equals(Topology.plane());
        return cycle.filter(found ->
                        figures.isEmpty() || (deservesCode && found.apgcode().isEmpty()))
                .isPresent();
    }

    /** The option that raises the limit which has cut this verdict short, if one has. */
    Optional<String> optionToRaise() {
        return limitReached
                .map(kind -> kind == SearchLimit.Kind.POPULATION ? "--max-population" : "--max-generations")
                .or(() -> Optional.of("--max-phase-cells").filter(option -> isTooLarge()));
    }
}
