package dev.lifekit.internal.rule;

import java.util.Optional;

/**
 * A History or Super rule. It behaves as a two-state rule in which odd states are alive and even ones dead. The exact
 * state is only a marking, such as "was alive earlier", and does not affect which cells live. The exception is state 6,
 * which never comes alive and kills its neighbours. History has states 0 to 6, and Super extends them to 25.
 *
 * <p>In this class a set of states is an int in which bit s is set for state s.
 *
 * @param table the two-state rule, which must be deterministic and without B0
 * @param neighbourhood which cells count as neighbours
 */
public record MarkingRule(RuleTable table, Neighbourhood neighbourhood, int stateCount) implements BlockRule {
    public static final int HISTORY_STATES = 7;
    public static final int SUPER_STATES = 26;

    public static final int BOUNDARY = 6;
    public static final int ODD = 0x2AAAAAA;
    private static final int ODD_FROM_13 = ODD & -(1 << 13);

    public MarkingRule {
        table.requirePlain(suffix(stateCount));
    }

    public boolean isHistory() {
        return stateCount == HISTORY_STATES;
    }

    @Override
    public int next(int[] block) {
        int live = 0;
        int beside = 0;
        for (int cell = 0; cell < block.length; cell++) {
            live = 2 * live + block[cell] % 2;
            beside |= neighbourhood.includes(cell) ? 1 << block[cell] : 0;
        }
        return next(block[MIDDLE], table.chanceOfLife(live) == 1, beside);
    }

    /**
     * Returns a cell's next state, given whether the two-state rule makes it alive, and the set of its neighbours'
     * states.
     */
    public static int next(int state, boolean lives, int beside) {
        boolean alive = state % 2 == 1;
        if (has(beside, BOUNDARY) && (state == 7 || state == 8 || state >= 13)) {
            return 0;
        }
        if (alive) {
            return lives && !has(beside, BOUNDARY) ? state : afterDeath(state);
        }
        return lives ? afterBirth(state, beside & ODD) : afterStayingDead(state, beside);
    }

    private static int afterDeath(int state) {
        return state == 5 ? 4 : state <= 11 ? state + 1 : 0;
    }

    private static int afterBirth(int state, int parents) {
        return switch (state) {
            case BOUNDARY -> BOUNDARY;
            case 4, 8 -> state - 1;
            default -> inheritedFrom(parents);
        };
    }

    private static int inheritedFrom(int parents) {
        int highest = 31 - Integer.numberOfLeadingZeros(parents);
        int others = parents & ~Integer.highestOneBit(parents);
        if (highest >= 9 && (others == 0 || others == (highest >= 13 ? 1 << 3 : 1 << 7))) {
            return highest;
        }
        return parents != 0 && (parents & ~(1 << 7 | ODD_FROM_13)) == 0 ? 13 : 1;
    }

    private static int afterStayingDead(int state, int beside) {
        if ((beside & triggersOf(state)) == 0) {
            return state == 14 ? 0 : state;
        }
        return switch (state) {
            case 16 -> 14;
            case 18 -> 22;
            case 22 -> 20;
            default -> 18;
        };
    }

    /**
     * Some dead (even) states of a Super rule change when they have certain neighbours: 18 becomes 22 beside a 22, for
     * example. Returns the neighbour states that change {@code state} in this way, as a bit mask.
     */
    public static int triggersOf(int state) {
        return switch (state) {
            case 16 -> ODD | 1 << 14;
            case 18 -> 1 << 22;
            case 20 -> 1 << 18;
            case 22 -> 1 << 20;
            case 24 -> ODD | 1 << 14 | 1 << 18;
            default -> 0;
        };
    }

    /**
     * Builds the rule's decision diagram by reading one neighbour at a time. One long describes the neighbours read so
     * far. Its high half is the node that they lead to in the diagram of the two-state rule, {@code table}. Its low
     * half is a bit mask of the states seen among them.
     */
    @Override
    public Diagram toDiagram() {
        Diagram twoStates = table.toDiagram();
        return DiagramBuilder.tabulate(stateCount, new TabulationLimits(), centre -> new DiagramBuilder.Automaton() {
            private final int noticed = 1 << BOUNDARY | (centre % 2 == 0 ? ODD | triggersOf(centre) : 0);

            @Override
            public long start() {
                return (long) twoStates.afterCentre(centre % 2) << 32;
            }

            @Override
            public long after(long summary, int depth, int state) {
                int beside =
                        (int) summary | (neighbourhood.includes(Diagram.neighbour(depth)) ? (1 << state) & noticed : 0);
                long node = twoStates.after((int) (summary >> 32), depth, state % 2);
                return node << 32 | (beside & ~ODD) | simplest(beside & ODD);
            }

            @Override
            public int nextState(long summary) {
                return next(centre, summary >> 32 == 1, (int) summary);
            }
        });
    }

    /**
     * Simplifies {@code parents}, the set of states of a newborn cell's live neighbours. The simpler set gives the cell
     * the same state, even if more neighbours are added later. With fewer different sets, the rule's decision diagram
     * is much quicker to build.
     */
    private static int simplest(int parents) {
        if (has(parents, 1) || has(parents, 5) || (Integer.bitCount(parents) > 1 && inheritedFrom(parents) == 1)) {
            return 1 << 1;
        }
        boolean onlyGives13 = Integer.bitCount(parents) > 1 && (parents & ~(1 << 7 | ODD_FROM_13)) == 0;
        return onlyGives13 ? 1 << 13 | 1 << 15 : parents;
    }

    private static boolean has(int states, int state) {
        return (states >> state & 1) != 0;
    }

    @Override
    public int[] palette() {
        return Palettes.marked(stateCount);
    }

    @Override
    public boolean isHexagonal() {
        return table.isHexagonal();
    }

    @Override
    public String notation() {
        String stem = RulePrinter.printWithin(table, neighbourhood);
        return (stem.equals("B3/S23") ? "Life" : stem) + suffix(stateCount);
    }

    private static String suffix(int stateCount) {
        return stateCount == HISTORY_STATES ? "History" : "Super";
    }

    @Override
    public Optional<CountSet> countsForLife(int state) {
        return table.countsForLife(state, neighbourhood);
    }
}
