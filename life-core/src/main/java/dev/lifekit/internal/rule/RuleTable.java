package dev.lifekit.internal.rule;

import static dev.lifekit.internal.rule.Neighbourhood.BLOCKS;
import static dev.lifekit.internal.rule.Neighbourhood.CENTRE;

import dev.lifekit.internal.support.Hashing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A two-state rule as a table. For each 3x3 block it holds the chance that the centre is alive one generation later.
 */
public final class RuleTable implements Definition {
    private final double[] chances = new double[BLOCKS];
    private final boolean deterministic;
    private final long seed;

    public RuleTable(IntToDoubleFunction chanceOfLife, long seed) {
        boolean certain = true;
        for (int block = 0; block < BLOCKS; block++) {
            chances[block] = chanceOfLife.applyAsDouble(block) + 0.0; // turns -0.0 into 0.0
            certain &= isCertain(block);
        }
        this.deterministic = certain;
        this.seed = certain ? 0 : seed;
    }

    /**
     * Returns a rule that depends only on the number of live neighbours. With n of them, from 0 to 8, a dead cell is
     * born with probability {@code birth[n]}, and a live cell survives with probability {@code survival[n]}.
     */
    public static RuleTable ofCounts(double[] birth, double[] survival, long seed) {
        return new RuleTable(
                block -> ((block & CENTRE) == 0 ? birth : survival)[Neighbourhood.MOORE.count(block)], seed);
    }

    public double chanceOfLife(int block) {
        return chances[block];
    }

    boolean isCertain(int block) {
        return chances[block] == 0 || chances[block] == 1;
    }

    @Override
    public boolean isDeterministic() {
        return deterministic;
    }

    long seed() {
        return seed;
    }

    @Override
    public Definition withSeed(long newSeed) {
        return deterministic ? this : new RuleTable(this::chanceOfLife, newSeed);
    }

    /**
     * Throws if this rule has B0 (birth with no live neighbours) or is probabilistic. Generations, History and Super
     * cannot be built on such a rule.
     */
    void requirePlain(String family) {
        if (!deterministic || fillsEmptySpace()) {
            throw new IllegalArgumentException(
                    "a " + family + " rule cannot have " + (deterministic ? "B0" : "chances"));
        }
    }

    @Override
    public int stateCount() {
        return 2;
    }

    @Override
    public boolean fillsEmptySpace() {
        return chances[0] > 0;
    }

    @Override
    public int[] palette() {
        return Palettes.ageing(2);
    }

    @Override
    public boolean isHexagonal() {
        int read = 0;
        for (int block = 0; block < BLOCKS; block++) {
            for (int cell = 1; cell < BLOCKS; cell *= 2) {
                read |= chances[block] == chances[block ^ cell] ? 0 : cell;
            }
        }
        return Neighbourhood.isHexagonal(read);
    }

    @Override
    public String notation() {
        return RulePrinter.print(this);
    }

    @Override
    public Optional<CountSet> countsForLife(int state) {
        for (Neighbourhood neighbourhood : Neighbourhood.values()) {
            Optional<CountSet> counts = countsForLife(state, neighbourhood);
            if (counts.isPresent()) {
                return counts;
            }
        }
        return Optional.empty();
    }

    Optional<CountSet> countsForLife(int state, Neighbourhood neighbourhood) {
        if (!deterministic || !RulePrinter.onlyCounts(this, neighbourhood)) {
            return Optional.empty();
        }
        List<CountSet.Interval> counts = new ArrayList<>();
        for (int block = 0; block < BLOCKS; block++) {
            if ((block & CENTRE) == state * CENTRE && chances[block] == 1) {
                counts.add(new CountSet.Interval(neighbourhood.count(block), neighbourhood.count(block)));
            }
        }
        return Optional.of(new CountSet(counts));
    }

    /** Converts this table to a decision diagram. The table must be deterministic. */
    Diagram toDiagram() {
        return DiagramBuilder.tabulate(2, new TabulationLimits(), centre -> new DiagramBuilder.Automaton() {
            @Override
            public long start() {
                return (long) centre * CENTRE;
            }

            @Override
            public long after(long block, int depth, int state) {
                return block | (long) state << (8 - Diagram.neighbour(depth));
            }

            @Override
            public int nextState(long block) {
                return (int) chances[(int) block];
            }
        });
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RuleTable that && seed == that.seed && Arrays.equals(chances, that.chances);
    }

    @Override
    public int hashCode() {
        // Most chances are 0.0 or 1.0, which differ only in their top bits. So Arrays.hashCode would collide for most
        // rules.
        long hash = seed;
        for (double chance : chances) {
            hash = Hashing.fold(hash, Double.doubleToLongBits(chance));
        }
        return (int) hash;
    }
}
