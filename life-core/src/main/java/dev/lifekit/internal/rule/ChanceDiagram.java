package dev.lifekit.internal.rule;

import dev.lifekit.internal.support.Hashing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A probabilistic rule of the 3x3 block, with any number of states. A decision diagram maps each block to an
 * <em>outcome</em>, which is an index into a list of {@link Odds}. The cell's random number then picks one state from
 * those odds.
 */
public final class ChanceDiagram implements Definition {
    private final Diagram outcomes;
    private final List<Odds> odds;
    private final long seed;

    // The list of Odds, flattened so that it is quick to search. The entries for odds.get(i) start at firstEntry[i]. A
    // cell gets states[k] for the first entry k at which limits[k] is above the cell's random number.
    private final int[] firstEntry;
    private final long[] limits;
    private final int[] states;

    private ChanceDiagram(Diagram outcomes, List<Odds> odds, long seed) {
        this.outcomes = outcomes;
        this.odds = List.copyOf(odds);
        this.seed = seed;
        firstEntry = new int[odds.size()];
        limits = new long[odds.stream().mapToInt(each -> each.shares().size()).sum()];
        states = new int[limits.length];
        int entry = 0;
        for (int outcome = 0; outcome < odds.size(); outcome++) {
            firstEntry[outcome] = entry;
            for (Odds.Share share : odds.get(outcome).shares()) {
                limits[entry] = Draws.limit(odds.get(outcome).chanceOfAtLeast(share.state()));
                states[entry++] = share.state();
            }
        }
    }

    /**
     * Makes a probabilistic rule, as a simpler kind of {@link Definition} if one fits. {@code diagram} maps each 3x3
     * block to an index, and {@code oddsOf} maps that to the odds of each next state. Different indexes must have
     * different odds. The diagram is changed in place, so the caller must not use it again.
     */
    public static Definition of(Diagram diagram, IntFunction<Odds> oddsOf, long seed) {
        // Renumber the Odds in the order in which the diagram refers to them, so that equal rules get equal diagrams.
        int[] entries = diagram.entries();
        int first = diagram.firstResult();
        int[] renumbered =
                new int[Arrays.stream(entries, first, entries.length).max().orElseThrow() + 1];
        Arrays.fill(renumbered, -1);
        List<Odds> odds = new ArrayList<>();
        for (int at = first; at < entries.length; at++) {
            if (renumbered[entries[at]] < 0) {
                renumbered[entries[at]] = odds.size();
                odds.add(oddsOf.apply(entries[at]));
            }
        }
        boolean certain = odds.stream().allMatch(Odds::isCertain);
        for (int at = first; at < entries.length; at++) {
            int outcome = renumbered[entries[at]];
            entries[at] = certain ? odds.get(outcome).shares().get(0).state() : outcome;
        }
        return certain ? diagram.simplest() : new ChanceDiagram(diagram, odds, seed).simplest();
    }

    /** Returns the same rule as a {@link RuleTable} if it can be written as neighbour counts, such as B3(0.9)/S23. */
    private Definition simplest() {
        if (stateCount() > 2) {
            return this;
        }
        RuleTable table = new RuleTable(this::chanceOfLife, seed);
        return Arrays.stream(Neighbourhood.values()).anyMatch(cells -> RulePrinter.onlyCounts(table, cells))
                ? table
                : this;
    }

    /** Returns the decision diagram that maps each 3x3 block to an index into {@link #odds()}. */
    public Diagram outcomes() {
        return outcomes;
    }

    public List<Odds> odds() {
        return odds;
    }

    public long seed() {
        return seed;
    }

    @Override
    public Definition withSeed(long newSeed) {
        return new ChanceDiagram(outcomes, odds, newSeed);
    }

    /** Returns the next state of cell (x, y), given the nine states around it in {@code generation}, row by row. */
    public int next(int[] block, long generation, long x, long y) {
        return pick(outcomes.next(block), Draws.of(Draws.rowKey(seed, generation, y), x));
    }

    /**
     * Picks a cell's next state at random. {@code outcome} is the index of the {@link Odds} for the cell's 3x3 block,
     * and {@code draw} is its random number, from {@link Draws#of}.
     */
    public int pick(int outcome, long draw) {
        int entry = firstEntry[outcome];
        // The next line does the first round of the loop below with arithmetic, because the processor could not predict
        // a branch on a random number. Most cells have only one or two possible states, and then the loop has nothing
        // left to do.
        entry += (int) (~(draw - limits[entry]) >>> 63);
        while (draw >= limits[entry]) {
            entry++;
        }
        return states[entry];
    }

    /**
     * Returns 0 if the {@link Odds} at index {@code outcome} allow only one next state, and otherwise a positive
     * number.
     */
    public long uncertainty(int outcome) {
        return Draws.END - limits[firstEntry[outcome]];
    }

    /**
     * Returns the chance that a cell is alive in the next generation. Its 3x3 block of 0s and 1s is given as nine bits.
     */
    public double chanceOfLife(int bits) {
        return odds.get(outcomes.next(Diagram.blockOf(bits))).chanceOfAtLeast(1);
    }

    @Override
    public int stateCount() {
        return outcomes.stateCount();
    }

    @Override
    public boolean fillsEmptySpace() {
        return chanceOfLife(0) > 0;
    }

    @Override
    public boolean isHexagonal() {
        return outcomes.isHexagonal();
    }

    @Override
    public boolean isDeterministic() {
        return false;
    }

    @Override
    public int[] palette() {
        return outcomes.palette();
    }

    /** Returns a name made from a hash of the whole rule, because a chance diagram has no rule notation. */
    @Override
    public String notation() {
        long hash = Hashing.fold(outcomes.digest(), seed);
        for (int entry = 0; entry < limits.length; entry++) {
            hash = Hashing.fold(Hashing.fold(hash, limits[entry]), states[entry]);
        }
        return "Rule-" + Long.toHexString(hash);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ChanceDiagram that
                && seed == that.seed
                && outcomes.equals(that.outcomes)
                && odds.equals(that.odds);
    }

    @Override
    public int hashCode() {
        return (int) Hashing.fold(Hashing.fold(seed, outcomes.hashCode()), odds.hashCode());
    }
}
