package dev.lifekit;

import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.rule.Neighbourhood;
import dev.lifekit.internal.rule.RuleParser;
import dev.lifekit.internal.rule.RulePrinter;
import dev.lifekit.internal.rule.RuleTable;
import dev.lifekit.internal.support.Names;
import dev.lifekit.internal.support.Quoting;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Says from the 3x3 block around a cell whether it is alive in the next generation. Most rules only count live neighbours:
 * in Conway's, B3/S23, a dead cell with 3 is born and a live cell with 2 or 3 survives.
 *
 * <p>Two rules are equal when they treat every block alike, however they were spelt, and have the same seed if chance
 * plays a part.
 *
 * <h2>Chance</h2>
 *
 * <p>A probabilistic rule gives a cell a chance of life, and the cell lives if its draw is below that chance. Draws are the
 * same on every backend and in every release. The draw of cell (x, y) in the step from generation g is the top 53 bits of
 * {@code f(f(f(f(0, seed), g), y), x)} as a fraction of 1, where {@code f(h, v)} is the SplitMix64 finaliser of {@code h +
 * (v + 1) * 0x9E3779B97F4A7C15}, all modulo 2<sup>64</sup>.
 */
public final class LifeRule {
    /** B3/S23, the Game of Life. */
    public static final LifeRule CONWAY = of(Set.of(3), Set.of(2, 3));

    /** B36/S23, which is like Life but has a small replicator. */
    public static final LifeRule HIGHLIFE = of(Set.of(3, 6), Set.of(2, 3));

    /** B2/S, in which no cell survives and nearly everything explodes. */
    public static final LifeRule SEEDS = of(Set.of(2), Set.of());

    /** B3678/S34678, in which live and dead cells behave alike. */
    public static final LifeRule DAY_AND_NIGHT = of(Set.of(3, 6, 7, 8), Set.of(3, 4, 6, 7, 8));

    /** B3/S012345678, in which no cell dies. */
    public static final LifeRule LIFE_WITHOUT_DEATH = of(Set.of(3), Set.of(0, 1, 2, 3, 4, 5, 6, 7, 8));

    /** B3/S12345, which grows corridors. */
    public static final LifeRule MAZE = of(Set.of(3), Set.of(1, 2, 3, 4, 5));

    /** B1357/S1357, in which every pattern makes copies of itself. */
    public static final LifeRule REPLICATOR = of(Set.of(1, 3, 5, 7), Set.of(1, 3, 5, 7));

    /** B35678/S5678, which grows solid diamonds with restless edges. */
    public static final LifeRule DIAMOEBA = of(Set.of(3, 5, 6, 7, 8), Set.of(5, 6, 7, 8));

    private static final int COUNTS = 9;

    private final RuleTable table;

    // Worked out on first use, so that building many small universes is cheap. A race computes equal values twice.
    private volatile @Nullable Dynamics onFiniteBoards;
    private volatile @Nullable Dynamics inInfiniteSpace;
    private volatile @Nullable String text;

    private LifeRule(RuleTable table) {
        this.table = table;
    }

    /**
     * Returns the rule under which a dead cell is born, and a live cell survives, with these numbers of live neighbours.
     *
     * @throws IllegalArgumentException if a count is not from 0 to 8
     */
    public static LifeRule of(Set<Integer> birth, Set<Integer> survival) {
        return new LifeRule(RuleTable.ofCounts(certain(birth), certain(survival), 0));
    }

    /**
     * Returns a rule as textbooks state it. Conway's is {@code ofThresholds(1, 4, 3)}.
     *
     * @param lonely a live cell with at most this many neighbours dies; -1 if none dies of loneliness
     * @param crowded a live cell with at least this many neighbours dies; 9 if none dies of crowding
     * @param birth a dead cell with exactly this many neighbours is born
     * @throws IllegalArgumentException unless {@code -1 <= lonely < crowded <= 9} and {@code birth} is from 0 to 8
     */
    public static LifeRule ofThresholds(int lonely, int crowded, int birth) {
        if (lonely < -1 || crowded <= lonely || crowded > COUNTS) {
            throw new IllegalArgumentException(
                    "Thresholds need -1 <= lonely < crowded <= 9, not lonely " + lonely + " and crowded " + crowded);
        }
        double[] survival = new double[COUNTS];
        Arrays.fill(survival, lonely + 1, crowded, 1);
        return new LifeRule(RuleTable.ofCounts(certain(Set.of(birth)), survival, 0));
    }

    /**
     * Returns a probabilistic rule. Each map gives a chance for a neighbour count, and a count left out has none. If every
     * chance is 0 or 1, the result is the ordinary rule and has no seed.
     *
     * @throws IllegalArgumentException if a count is not from 0 to 8, or a chance not from 0 to 1
     */
    public static LifeRule ofChances(Map<Integer, Double> birth, Map<Integer, Double> survival, long seed) {
        return new LifeRule(RuleTable.ofCounts(byCount(birth), byCount(survival), seed));
    }

    /**
     * Reads a rule in any usual notation. Blanks are ignored, and so is case except in a MAP string.
     *
     * <table>
     *   <caption>Notations</caption>
     *   <tr><td>{@code B3/S23}, {@code B3S23}, {@code S23/B3}</td><td>birth and survival counts</td></tr>
     *   <tr><td>{@code 23/3}</td><td>without letters, survival comes first</td></tr>
     *   <tr><td>{@code B2/S34H}, {@code B13/S012V}</td><td>hexagonal and von Neumann neighbourhoods</td></tr>
     *   <tr><td>{@code B2-a/S12}</td><td>Hensel letters</td></tr>
     *   <tr><td>{@code MAPARYXfhZo...}</td><td>the whole table in base64</td></tr>
     *   <tr><td>{@code B3/S234(0.2)~42}</td><td>a chance after its count, and the seed (0 if left out) last</td></tr>
     *   <tr><td>{@code Life}, {@code Day & Night}</td><td>the name of a constant of this class</td></tr>
     * </table>
     *
     * @throws IllegalArgumentException with the cause, if the text is not a two-state rule of the 3x3 neighbourhood or has
     *     a grid suffix such as {@code :T64,64}, which belongs to {@link Topology#parse}
     */
    public static LifeRule parse(String text) {
        return switch (Names.key(text)) {
            case "life", "conway", "conwayslife" -> CONWAY;
            case "highlife" -> HIGHLIFE;
            case "seeds" -> SEEDS;
            case "dayandnight", "day&night" -> DAY_AND_NIGHT;
            case "lifewithoutdeath" -> LIFE_WITHOUT_DEATH;
            case "maze" -> MAZE;
            case "replicator" -> REPLICATOR;
            case "diamoeba" -> DIAMOEBA;
            default -> parseNotation(text);
        };
    }

    private static LifeRule parseNotation(String text) {
        try {
            return new LifeRule(RuleParser.parse(text));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(refusal(text, Quoting.printable(String.valueOf(e.getMessage()))), e);
        }
    }

    /**
     * Returns the chance that the centre of a 3x3 block is alive one generation later: 0 or 1 for a deterministic rule.
     * A rule has B0 when the chance for block 0 is above 0.
     *
     * @param block the nine cells as bits, read like a page from the top bit down: {@code 0b010_001_111} is a glider
     * @throws IllegalArgumentException if {@code block} is not from 0 to 511
     */
    public double chanceOfLife(int block) {
        if (block < 0 || block > Neighbourhood.FULL) {
            throw new IllegalArgumentException("A 3x3 block is a number from 0 to 511, not " + block);
        }
        return table.chanceOfLife(block);
    }

    /** Tells whether every chance is 0 or 1. */
    public boolean isDeterministic() {
        return table.isDeterministic();
    }

    Dynamics dynamicsOn(Topology topology) {
        Dynamics known = topology.isFinite() ? onFiniteBoards : inInfiniteSpace;
        if (known != null) {
            return known;
        }
        try {
            known = new Dynamics(table, topology.isFinite());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(refusal(toString(), String.valueOf(e.getMessage())), e);
        }
        if (topology.isFinite()) {
            onFiniteBoards = known;
        } else {
            inInfiniteSpace = known;
        }
        return known;
    }

    private static String refusal(String rule, String cause) {
        return "Cannot use rule " + Quoting.quote(rule) + ": " + cause;
    }

    private static double[] certain(Set<Integer> counts) {
        double[] chances = new double[COUNTS];
        for (int count : counts) {
            chances[checked(count)] = 1;
        }
        return chances;
    }

    private static double[] byCount(Map<Integer, Double> given) {
        double[] chances = new double[COUNTS];
        given.forEach((count, chance) -> {
            if (!(chance >= 0 && chance <= 1)) {
                throw new IllegalArgumentException("A chance is from 0 to 1, not " + chance);
            }
            chances[checked(count)] = chance;
        });
        return chances;
    }

    private static int checked(int count) {
        if (count < 0 || count > 8) {
            throw new IllegalArgumentException("A neighbour count is from 0 to 8, not " + count);
        }
        return count;
    }

    @Override
    @SuppressWarnings("exports") // JSpecify is not required transitively
    public boolean equals(@Nullable Object other) {
        return other instanceof LifeRule that && table.equals(that.table);
    }

    @Override
    public int hashCode() {
        return table.hashCode();
    }

    /** Returns the canonical spelling, which {@link #parse} reads back: the first that fits of B/S, V, H, Hensel and MAP. */
    @Override
    public String toString() {
        String known = text;
        if (known == null) {
            text = known = RulePrinter.print(table);
        }
        return known;
    }
}
