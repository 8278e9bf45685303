package dev.lifekit.internal.rule;

import java.util.Optional;

/**
 * A two-state rule extended with states for dying cells. A live cell that does not survive goes to state 2. Its state
 * then rises by one in each generation, and after the last state it returns to 0. Only state 1 counts as a neighbour,
 * and only state 0 can be born.
 *
 * @param table the two-state rule, which must be deterministic and without B0
 * @param stateCount 3 or more
 */
public record Generations(RuleTable table, int stateCount) implements BlockRule {
    /** Returns a Generations rule, or the table itself if there are only two states. */
    public static Definition of(RuleTable table, int stateCount) {
        if (Definition.checkedStateCount(stateCount) == 2) {
            return table;
        }
        table.requirePlain("Generations");
        return new Generations(table, stateCount);
    }

    /** Returns the next state of a cell. {@code lives} says whether its neighbours allow its birth or survival. */
    public static int next(int state, boolean lives, int stateCount) {
        if (state <= 1 && lives) {
            return 1;
        }
        return state == 0 ? 0 : (state + 1) % stateCount;
    }

    @Override
    public int next(int[] block) {
        int live = 0;
        for (int state : block) {
            live = 2 * live + (state == 1 ? 1 : 0);
        }
        return next(block[MIDDLE], table.chanceOfLife(live) == 1, stateCount);
    }

    @Override
    public Diagram toDiagram() {
        Diagram twoStates = table.toDiagram();
        return DiagramBuilder.tabulate(stateCount, new TabulationLimits(), centre -> new DiagramBuilder.Automaton() {
            @Override
            public long start() {
                return centre <= 1 ? twoStates.afterCentre(centre) : 0;
            }

            @Override
            public long after(long node, int depth, int state) {
                return centre <= 1 ? twoStates.after((int) node, depth, state == 1 ? 1 : 0) : 0;
            }

            @Override
            public int nextState(long lives) {
                return next(centre, lives == 1, stateCount);
            }
        });
    }

    @Override
    public int[] palette() {
        return Palettes.ageing(stateCount);
    }

    @Override
    public boolean isHexagonal() {
        return table.isHexagonal();
    }

    @Override
    public String notation() {
        return RulePrinter.printGenerations(table, stateCount);
    }

    @Override
    public Optional<CountSet> countsForLife(int state) {
        return table.countsForLife(state);
    }
}
