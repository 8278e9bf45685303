package dev.lifekit.internal.rule;

import static dev.lifekit.internal.rule.Neighbourhood.BLOCKS;
import static dev.lifekit.internal.rule.Neighbourhood.FULL;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/**
 * A two-state rule as engines apply it in one generation. A B0 rule (birth with no live neighbours) can bring all of
 * infinite space to life. In such generations engines store the dead cells instead of the live ones, so this class
 * inverts the rule's inputs or outputs to match.
 */
public final class Transition {
    /**
     * A set of 3x3 blocks whose centre, under a probabilistic rule, is alive in the next generation with probability
     * {@code chance}. An engine first treats such a cell as dead, and then flips it if its random number is below
     * {@code chance}.
     */
    public record RandomOutcome(TruthTable blocks, double chance) {}

    private final TruthTable usual;
    private final List<RandomOutcome> randomOutcomes = new ArrayList<>();
    private final long seed;

    Transition(RuleTable rule, boolean liveBefore, boolean liveAfter) {
        int inversion = liveBefore ? FULL : 0;
        usual = new TruthTable(block -> (rule.chanceOfLife(block ^ inversion) == 1) != liveAfter);
        seed = rule.seed();
        TreeSet<Double> chances = new TreeSet<>();
        for (int block = 0; block < BLOCKS; block++) {
            if (!rule.isCertain(block)) {
                chances.add(rule.chanceOfLife(block));
            }
        }
        for (double chance : chances) {
            randomOutcomes.add(
                    new RandomOutcome(new TruthTable(block -> rule.chanceOfLife(block ^ inversion) == chance), chance));
        }
    }

    /**
     * The next state of the centre of each 3x3 block. Where a probabilistic rule leaves that to chance, the table
     * assumes that the cell will be dead, and a {@link RandomOutcome} gives the chance that it lives.
     */
    public TruthTable usual() {
        return usual;
    }

    public List<RandomOutcome> randomOutcomes() {
        return List.copyOf(randomOutcomes);
    }

    /**
     * Whether the centre of this 3x3 block has any chance of being stored as 1 in the next generation. Normally 1 means
     * alive. It means dead in generations in which a B0 rule (birth with no live neighbours) has filled empty space.
     */
    public boolean canLive(int block) {
        boolean can = usual.get(block);
        for (RandomOutcome outcome : randomOutcomes) {
            can |= outcome.blocks().get(block);
        }
        return can;
    }

    /** The next state of cell (x, y), given the 3x3 block around it in {@code generation}. */
    public boolean next(int block, long generation, long x, long y) {
        for (int i = 0; i < randomOutcomes.size(); i++) {
            if (randomOutcomes.get(i).blocks().get(block)) {
                return usual.get(block) != (cellsThatFlip(randomOutcomes.get(i), 1, generation, x, y) != 0);
            }
        }
        return usual.get(block);
    }

    /**
     * Decides at random which cells come out alive, each with the probability {@code outcome.chance()}, and returns
     * them as a mask. It considers the cells (x + i, y) for each set bit i of {@code cells}.
     */
    public long cellsThatFlip(RandomOutcome outcome, long cells, long generation, long x, long y) {
        return Draws.below(outcome.chance(), cells, Draws.rowKey(seed, generation, y), x);
    }
}
