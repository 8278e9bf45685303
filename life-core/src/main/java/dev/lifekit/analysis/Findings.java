package dev.lifekit.analysis;

import dev.lifekit.internal.analysis.growth.CombinedSearch;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The cycle, the ash and the growth that a search found in a universe.
 *
 * @see Analysis#examine
 */
public final class Findings {
    private final Optional<Cycle> cycle;
    private final Optional<Ash> ash;
    private final List<Growth> growth;
    private final Optional<SearchLimit.Kind> limitReached;

    Findings(CombinedSearch search) {
        cycle = search.foundCycle().map(Cycle::new);
        ash = search.ash().map(Ash::new);
        growth = search.growth()
                .map(found -> Growth.allOf(found, search.orbits()))
                .orElse(List.of());
        limitReached = search.reachedPopulationLimit()
                ? Optional.of(SearchLimit.Kind.POPULATION)
                : Optional.of(SearchLimit.Kind.GENERATIONS).filter(kind -> search.reachedGenerationLimit());
    }

    /** Returns the cycle of the whole universe, as {@link Analysis#identify} would. */
    public Optional<Cycle> cycle() {
        return cycle;
    }

    /**
     * Returns the ash that the universe settles into, as {@link Analysis#settle} would. A universe that has a cycle may
     * still have no ash here, if it is too large to split into objects.
     */
    public Optional<Ash> ash() {
        return ash;
    }

    /**
     * Returns the guns, puffers, rakes and wickstretchers that keep the universe growing, if there are any. All those
     * that have the same velocity count as one.
     */
    public List<Growth> growth() {
        return growth;
    }

    /**
     * Returns the limit that left the search undecided, if any did. A limit can be reached even though ash was found:
     * the period of the ash as a whole may be over the limit on generations, and then no cycle is reported.
     */
    public Optional<SearchLimit.Kind> limitReached() {
        return limitReached;
    }

    @Override
    @SuppressWarnings("exports") // javac warns because this public API uses @Nullable, from an optional module
    public boolean equals(@Nullable Object other) {
        return other instanceof Findings that
                && cycle.equals(that.cycle)
                && ash.equals(that.ash)
                && growth.equals(that.growth)
                && limitReached.equals(that.limitReached);
    }

    @Override
    public int hashCode() {
        return Objects.hash(cycle, ash, growth, limitReached);
    }

    /** Returns text that describes what was found, or says that the search is undecided. The wording may change. */
    @Override
    public String toString() {
        return cycle.map(Cycle::toString)
                .or(() -> ash.map(Ash::toString))
                .orElse(growth.isEmpty() ? "undecided" : growth.toString());
    }
}
