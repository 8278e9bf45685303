package dev.lifekit;

import dev.lifekit.internal.rule.ChanceDiagram;
import dev.lifekit.internal.rule.Definition;
import dev.lifekit.internal.rule.Diagram;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.rule.Neighbourhood;
import dev.lifekit.internal.rule.RuleTable;
import dev.lifekit.internal.rule.Tabulator;
import dev.lifekit.internal.rule.WolframNumbers;
import dev.lifekit.internal.rule.file.ChanceSection;
import dev.lifekit.internal.rule.file.RuleFile;
import dev.lifekit.internal.rule.file.RuleFileWriter;
import dev.lifekit.internal.rule.notation.Notations;
import dev.lifekit.internal.rule.notation.RuleNames;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Guard;
import dev.lifekit.internal.support.Quoting;
import dev.lifekit.internal.support.Stop;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Decides a cell's state in the next generation from the cells around it. Most rules only count live neighbours: in
 * Conway's, B3/S23, a dead cell with 3 live neighbours is born and a live cell with 2 or 3 survives. Others have up to
 * 256 states, or see further than the 3x3 block; {@link #parse} lists the families.
 *
 * <p>Two rules are equal when they treat every 3x3 block alike, however they were written, and have the same seed if
 * chance plays a part. Names and colours are ignored. Rules that see further are compared by the weight that they give
 * each neighbour, and by their birth and survival counts. A rule such as {@code LifeHistory} or {@code LifeSuper},
 * whose extra states only mark cells, can equal only a rule with the same suffix, History or Super.
 *
 * <h2>Chance</h2>
 *
 * <p>A probabilistic rule gives a cell a chance of life, and the cell lives if its <em>draw</em>, a random number from
 * 0 to 1, is below that chance. Draws are the same on every backend and in every release. The draw of cell (x, y) in
 * the step from generation g is the top 53 bits of {@code f(f(f(f(0, seed), g), y), x)} as a fraction of 1, where
 * {@code f(h, v)} is the SplitMix64 finaliser of {@code h + (v + 1) * 0x9E3779B97F4A7C15}, all modulo 2<sup>64</sup>.
 *
 * <p>With more than two states, a cell still has one draw. The cell gets the highest state s for which the draw is
 * below the chance of getting s or a higher state. The chances that come from {@link Block#chance} are rounded to 15
 * decimal places.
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

    /** B35678/S5678, which grows solid diamonds whose edges keep changing. */
    public static final LifeRule DIAMOEBA = of(Set.of(3, 5, 6, 7, 8), Set.of(5, 6, 7, 8));

    private static final String TABULATING = "Tabulating a rule";
    private static final String NOT_A_RULE = "Cannot make a rule of this function: ";
    private static final int COUNTS = 9;

    /**
     * How many times a user's function that defines a rule is called again with the same arguments, to check that it
     * always gives the same answer.
     */
    private static final int REPEATS = 1 << 12;

    private static final List<LifeRule> CONSTANTS =
            List.of(CONWAY, HIGHLIFE, SEEDS, DAY_AND_NIGHT, LIFE_WITHOUT_DEATH, MAZE, REPLICATOR, DIAMOEBA);

    /**
     * The 3x3 block around a cell, as a rule's function sees it. It is valid only during the call of the function that
     * receives it.
     */
    public interface Block {
        /**
         * Returns the state at an offset from the centre: (0, 0) is the cell itself, and (0, -1) is the one above it.
         *
         * @throws IllegalArgumentException if an offset is not from -1 to 1
         */
        int state(int dx, int dy);

        /** Returns how many of the eight neighbours are in a state. */
        int count(int state);

        /**
         * Returns true with the given probability. Each call is independent of every other, for this cell and for all
         * other cells and generations. The rule's {@linkplain LifeRule#withSeed seed} decides the results, so a run can
         * be repeated.
         *
         * @throws IllegalArgumentException if {@code probability} is not from 0 to 1
         * @throws UnsupportedOperationException if this block was not supplied by
         *     {@link LifeRule#of(int, ToIntFunction)}
         */
        default boolean chance(double probability) {
            throw new UnsupportedOperationException("Only the block that LifeRule.of supplies has chances");
        }
    }

    private final Definition definition;
    private final @Nullable RuleFile file;

    // These fields are computed on first use, so that building many small universes is cheap. Two threads may both
    // compute one, which is harmless because they get equal values.
    private volatile @Nullable Dynamics onFiniteBoards;
    private volatile @Nullable Dynamics inInfiniteSpace;
    private volatile @Nullable String text;

    private LifeRule(Definition definition) {
        this.definition = definition;
        file = null;
    }

    private LifeRule(RuleFile file) {
        definition = file.rule();
        this.file = file;
    }

    /**
     * Returns the rule under which a dead cell is born, and a live cell survives, with these numbers of live
     * neighbours.
     *
     * @throws IllegalArgumentException if a count is not from 0 to 8
     */
    public static LifeRule of(Set<Integer> birth, Set<Integer> survival) {
        return new LifeRule(RuleTable.ofCounts(certain(birth), certain(survival), 0));
    }

    /**
     * Returns the two-state rule that a function describes. This method stores the function's answers in a table
     * and never calls it again. For a random rule, use {@link #ofChances} or {@link Block#chance}.
     *
     * <pre>{@code LifeRule.of((alive, neighbours) -> neighbours == 3 || (alive && neighbours == 2))}</pre>
     *
     * @param lives takes whether a cell is alive and how many of its eight neighbours are, and returns whether the cell
     *     is alive in the next generation
     * @throws IllegalArgumentException if the function is seen to give different results for the same arguments
     */
    public static LifeRule of(BiPredicate<Boolean, Integer> lives) {
        double[] birth = new double[COUNTS];
        double[] survival = new double[COUNTS];
        for (int count = 0; count < COUNTS; count++) {
            birth[count] = steadyAnswer(lives, false, count) ? 1 : 0;
            survival[count] = steadyAnswer(lives, true, count) ? 1 : 0;
        }
        return new LifeRule(RuleTable.ofCounts(birth, survival, 0));
    }

    private static boolean steadyAnswer(BiPredicate<Boolean, Integer> lives, boolean alive, int count) {
        boolean answer = lives.test(alive, count);
        for (int i = 0; i < REPEATS; i++) {
            if (lives.test(alive, count) != answer) {
                throw new IllegalArgumentException(NOT_A_RULE
                        + Tabulator.unsteady(
                                (alive ? "a live" : "a dead") + " cell with " + count + " live neighbours"));
            }
        }
        return answer;
    }

    /**
     * Returns the rule in which a function of the 3x3 block gives the next state. This method stores the function's
     * answers in a table and never calls it again, so the rule runs as fast as any other. The function must depend on
     * nothing but the block. For a random rule it calls {@link Block#chance}, and never a generator of its own.
     *
     * <pre>{@code
     * LifeRule fire = LifeRule.of(3, block -> switch (block.state(0, 0)) {
     *     case 0 -> block.chance(0.01) ? 1 : 0;                          // a tree grows on bare ground
     *     case 1 -> block.count(2) > 0 || block.chance(0.00001) ? 2 : 1; // fire spreads, or lightning strikes
     *     default -> 0;                                                  // a fire burns out
     * }).withSeed(7);
     * }</pre>
     *
     * <p>The table has a case for each combination of the values that the function reads, and its size is limited. A
     * function that reads all eight neighbours one by one can have up to 6 states, and one that reads four can have
     * about 30. One that only calls {@link Block#count}, for a few of the states, can have any number.
     *
     * @throws IllegalArgumentException if {@code stateCount} is not from 2 to 256, if the function gives a state that
     *     the rule lacks, if it is seen to give different answers for one block, or if there are too many cases to
     *     tabulate
     * @throws StepInterruptedException if the thread is interrupted
     */
    public static LifeRule of(int stateCount, ToIntFunction<Block> nextState) {
        try {
            Tabulator tabulator = new Tabulator(stateCount);
            Block block = new Block() {
                @Override
                public int state(int dx, int dy) {
                    return tabulator.state(dx, dy);
                }

                @Override
                public int count(int state) {
                    return tabulator.count(state);
                }

                @Override
                public boolean chance(double probability) {
                    return tabulator.chance(probability);
                }
            };
            return new LifeRule(
                    Guard.interruptibly(TABULATING, () -> tabulator.tabulate(() -> nextState.applyAsInt(block))));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(NOT_A_RULE + e.getMessage(), e);
        }
    }

    /**
     * Returns a rule from the neighbour counts for loneliness, crowding and birth, as textbooks state it. Conway's is
     * {@code ofThresholds(1, 4, 3)}.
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
     * Returns a probabilistic rule. Each map gives the chance of birth or survival for a neighbour count, and a count
     * that is left out has a chance of 0. If every chance is 0 or 1, the result is the ordinary rule and has no seed.
     *
     * @throws IllegalArgumentException if a count is not from 0 to 8, or a chance not from 0 to 1
     */
    public static LifeRule ofChances(Map<Integer, Double> birth, Map<Integer, Double> survival, long seed) {
        return new LifeRule(RuleTable.ofCounts(byCount(birth), byCount(survival), seed));
    }

    /**
     * Returns one of Wolfram's elementary rules, such as Rule 30 or Rule 110. A cell reads itself and the cells to its
     * left and right, and its next state is bit (4 * left + 2 * itself + right) of {@code number}. So rows do not
     * affect each other, and {@code Topology.torus(width, 1)} is a ring.
     * {@link dev.lifekit.analysis.Analysis#spaceTime} draws the generations one below another.
     *
     * @throws IllegalArgumentException if {@code number} is not from 0 to 255
     */
    public static LifeRule elementary(int number) {
        try {
            return new LifeRule(WolframNumbers.elementary(number));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(refusal("Rule " + number, String.valueOf(e.getMessage())), e);
        }
    }

    /**
     * Returns this rule with another seed for its random numbers. A probabilistic rule that was made from a Java
     * function has seed 0 at first. A deterministic rule has no seed, and is returned as it is.
     */
    public LifeRule withSeed(long seed) {
        return isDeterministic() ? this : new LifeRule(definition.withSeed(seed));
    }

    /**
     * Reads a rule in any usual notation. Blanks are ignored, and so is case except in a MAP string.
     *
     * <table>
     *   <caption>Notations</caption>
     *   <tr><td>{@code B3/S23}, {@code B3S23}, {@code S23/B3}</td><td>birth and survival counts</td></tr>
     *   <tr><td>{@code 23/3}</td><td>without letters, survival comes first</td></tr>
     *   <tr><td>{@code B2/S34H}, {@code B13/S012V}</td><td>hexagonal and von Neumann neighbourhoods</td></tr>
     *   <tr><td>{@code B2-a/S12}</td><td>Hensel letters, which select arrangements of the neighbours</td></tr>
     *   <tr><td>{@code MAPARYXfhZo...}</td><td>the whole table in base64</td></tr>
     *   <tr><td>{@code B3/S234(0.2)~42}</td><td>survival on 4 has a chance of 0.2; the seed is 42 (default 0)</td></tr>
     *   <tr><td>{@code B2o/S2m34H}</td><td>letters for arrangements of hexagonal neighbours</td></tr>
     *   <tr><td>{@code Rule 110}</td><td>an {@linkplain #elementary elementary rule}</td></tr>
     *   <tr><td>{@code W110}</td><td>Golly's form of an even elementary rule, which draws each generation one row further down</td></tr>
     *   <tr><td>{@code 345/2/4}, {@code B2/S345/C4}</td><td>Generations: cells age through further states</td></tr>
     *   <tr><td>{@code R5,C0,M1,S34..58,B34..45,NM}, {@code R2,C2,S6-9,B7-8,NN}</td><td>Larger than Life and HROT</td></tr>
     *   <tr><td>{@code LifeHistory}, {@code B36/S23Super}</td><td>a two-state rule with states that mark cells</td></tr>
     *   <tr><td>{@code Day & Night}, {@code Star Wars}, {@code WireWorld}</td><td>one of the {@link #names}</td></tr>
     *   <tr><td><code>&#64;RULE Name ...</code></td><td>the whole text of one of Golly's rule files</td></tr>
     * </table>
     *
     * @throws IllegalArgumentException with the cause, if the text is not a rule or has a grid suffix such as
     *     {@code :T64,64}, which belongs to {@link Topology#parse}. For a rule file, the message has its name and the
     *     line.
     * @throws StepInterruptedException if the thread is interrupted while a large rule file is tabulated
     */
    public static LifeRule parse(String text) {
        if (text.indexOf('@') >= 0 && RuleFile.isOne(text)) {
            return Guard.interruptibly(TABULATING, () -> ofRuleFile(text, Budget.ofHeap(Stop.ON_INTERRUPT)));
        }
        Optional<RuleFile> builtIn = RuleNames.file(text);
        if (builtIn.isPresent()) {
            return new LifeRule(builtIn.get());
        }
        try {
            Definition definition = Notations.parse(text);
            for (LifeRule constant : CONSTANTS) {
                if (constant.definition.equals(definition)) {
                    return constant;
                }
            }
            return new LifeRule(definition);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(refusal(text, Quoting.printable(String.valueOf(e.getMessage()))), e);
        }
    }

    /**
     * Returns the usual name of each rule that {@link #parse} knows by name, such as {@code Brian's Brain}. Parsing
     * ignores case, blanks, hyphens and apostrophes in a name, and also accepts other common names, such as
     * {@code Move} for {@code Morley}. Later releases may add more.
     */
    public static List<String> names() {
        return RuleNames.all();
    }

    static LifeRule ofRuleFile(String text, Budget budget) {
        return new LifeRule(RuleFile.read(text, budget));
    }

    /**
     * Returns the next generation of a matrix, in which {@code cells[y][x]} is the state of cell (x, y): 0 for dead and
     * 1 for alive. Every cell outside the matrix is dead. The argument is not changed. For many generations, a
     * {@link Universe} is much faster.
     *
     * @throws IllegalArgumentException if the rows differ in length, or a value is not one of this rule's states
     * @throws IllegalStateException if this rule is probabilistic. Such a rule's random numbers depend on the
     *     generation number, which a matrix does not have.
     */
    public int[][] next(int[][] cells) {
        if (!isDeterministic()) {
            throw new IllegalStateException("Rule " + Quoting.quote(toString())
                    + " has chances, and every call would make the same draws; step a Universe instead");
        }
        Bounds board = Rectangles.boundsOf(cells);
        if (board.isEmpty()) {
            return new int[cells.length][0];
        }
        Universe universe = Universe.builder()
                .rule(this)
                .topology(Topology.bounded(cells[0].length, cells.length))
                .pattern(new Pattern(Rectangles.fromInts(cells, stateCount() - 1)))
                .build();
        universe.step();
        return Rectangles.toInts(universe.driver().engine(), board);
    }

    /** Returns the number of states, from 2 to 256. State 0 is dead, and every other counts as alive. */
    public int stateCount() {
        return definition.stateCount();
    }

    /** Returns how many cells away a neighbour can be, along either axis. That is from 1 (a 3x3 block) to 500. */
    public int range() {
        return definition.range();
    }

    /**
     * Tells whether this rule belongs on a hexagonal grid, as {@code B2/S34H} does, and so should be drawn with
     * {@link Viewport#withHexagons}. Such a rule ignores the north-east and south-west neighbours. It also reads at
     * least one neighbour on each of three axes: horizontal, vertical, and north-west to south-east. A rule of a longer
     * range is hexagonal if turning its neighbourhood by 120 degrees leaves that neighbourhood the same.
     */
    public boolean isHexagonal() {
        return definition.isHexagonal();
    }

    /**
     * Returns a new array with a suggested opaque ARGB colour for each state: the colour from the rule file, or a
     * default for this kind of rule.
     */
    public int[] palette() {
        return file == null ? definition.palette() : file.palette();
    }

    /**
     * Tells whether this rule has more than two states, or has colours from its rule file. If so, a display should use
     * {@link #palette}. Otherwise any two colours will do.
     */
    public boolean hasOwnPalette() {
        return stateCount() > 2 || (file != null && file.givesColours());
    }

    /**
     * Returns the numbers of live neighbours with which a dead cell is born, as an immutable set in ascending order.
     * Neighbours are those of the rule's own neighbourhood. The cell itself is counted only if the rule has a weighted
     * neighbourhood that gives the centre a weight.
     *
     * @throws IllegalStateException if the rule depends on more than the number of live neighbours, as with Hensel
     *     letters, chances and most rule files
     */
    public Set<Integer> birthCounts() {
        return countsForLife(0);
    }

    /**
     * Returns the numbers of live neighbours with which a live cell survives, as an immutable set in ascending order.
     * Neighbours are counted as for {@link #birthCounts}.
     *
     * @throws IllegalStateException if the rule depends on more than the number of live neighbours
     */
    public Set<Integer> survivalCounts() {
        return countsForLife(1);
    }

    private Set<Integer> countsForLife(int state) {
        return definition
                .countsForLife(state)
                .orElseThrow(
                        () -> new IllegalStateException("Rule " + this + " depends on more than neighbour counts"));
    }

    /**
     * Returns the text of a rule file for this rule, or nothing if none is needed. A file is needed if
     * {@link #toString} is only a name, and Golly does not know that name. For a rule that was parsed from a file, it
     * is that file's text. For a rule that was made from a function, the text is generated. {@link #parse} reads it
     * back.
     *
     * @throws LimitExceededException if the rule was made from a function and is too complex to write
     */
    public Optional<String> ruleFileText() {
        if (file != null) {
            return isNamedByFile() && !RuleNames.isInGolly(file) ? Optional.of(file.text()) : Optional.empty();
        }
        if (definition instanceof ChanceDiagram chances) {
            return Optional.of(ChanceSection.write(chances));
        }
        try {
            return definition instanceof Diagram diagram
                    ? Optional.of(Guard.interruptibly(TABULATING, () -> RuleFileWriter.write(diagram)))
                    : Optional.empty();
        } catch (IllegalArgumentException e) {
            throw new LimitExceededException("Cannot write rule " + this + " as a rule file: " + e.getMessage());
        }
    }

    private boolean isNamedByFile() {
        return file != null && !(definition instanceof RuleTable);
    }

    /**
     * Returns the chance that the centre of a 3x3 block is alive one generation later: 0 or 1 for a deterministic rule.
     * A rule has B0 (birth with no live neighbours) when the chance for block 0 (all cells dead) is above 0.
     *
     * @param block the nine cells as bits, row by row from the top left, starting at the highest bit:
     *     {@code 0b010_001_111} is a glider
     * @throws IllegalArgumentException if {@code block} is not from 0 to 511
     * @throws IllegalStateException if the rule has more than two states or a longer range
     */
    public double chanceOfLife(int block) {
        if (block < 0 || block > Neighbourhood.FULL) {
            throw new IllegalArgumentException("A 3x3 block is a number from 0 to 511, not " + block);
        }
        if (definition instanceof RuleTable table) {
            return table.chanceOfLife(block);
        }
        if (definition instanceof Diagram diagram && diagram.stateCount() == 2) {
            return diagram.chanceOfStateOne(block);
        }
        if (definition instanceof ChanceDiagram chances && chances.stateCount() == 2) {
            return chances.chanceOfLife(block);
        }
        throw new IllegalStateException("Rule " + this + " is not a two-state rule of the 3x3 block");
    }

    /** Tells whether this rule has no randomness, so that every chance of life is 0 or 1. */
    public boolean isDeterministic() {
        return definition.isDeterministic();
    }

    void requireState(int state) {
        if (state < 0 || state >= stateCount()) {
            throw new IllegalArgumentException(
                    "Rule " + Quoting.quote(toString()) + " has states 0 to " + (stateCount() - 1) + ", not " + state);
        }
    }

    Dynamics dynamicsOn(Topology topology) {
        if (topology.height() == 1 && definition instanceof RuleTable table) {
            WolframNumbers.numberAfterW(table).ifPresent(number -> {
                throw new IllegalArgumentException(refusal(
                        toString(),
                        "it draws each generation one row further down, and " + topology + " has only one row; use"
                                + " \"Rule " + number + "\", which steps a row in place"));
            });
        }
        Dynamics known = topology.isFinite() ? onFiniteBoards : inInfiniteSpace;
        if (known != null) {
            return known;
        }
        try {
            known = new Dynamics(definition, topology.isFinite());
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
    @SuppressWarnings("exports") // javac warns because this public API uses @Nullable, from an optional module
    public boolean equals(@Nullable Object other) {
        return other instanceof LifeRule that && definition.equals(that.definition);
    }

    @Override
    public int hashCode() {
        return definition.hashCode();
    }

    /**
     * Returns the canonical text of this rule, which {@link #parse} reads back. A two-state rule of the 3x3 block is
     * written in the first of these notations that can express it: {@code B3/S23}, {@code B13/S012V}, {@code B2/S34H},
     * {@code B2-a/S12}, {@code Rule 30} or {@code W30}, and {@code MAP...}. Other families of rules are written as
     * Golly writes them. For a rule that no notation can express, the text is only a name, and {@link #ruleFileText}
     * gives the definition.
     */
    @Override
    public String toString() {
        String known = text;
        if (known == null) {
            text = known = file != null && isNamedByFile() ? file.name() : definition.notation();
        }
        return known;
    }
}
