package dev.lifekit.internal.rule.file;

import dev.lifekit.internal.rule.ChanceDiagram;
import dev.lifekit.internal.rule.Definition;
import dev.lifekit.internal.rule.Diagram;
import dev.lifekit.internal.rule.DiagramBuilder;
import dev.lifekit.internal.rule.Odds;
import dev.lifekit.internal.rule.RuleParser;
import dev.lifekit.internal.rule.TabulationLimits;
import dev.lifekit.internal.support.Quoting;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Reads and writes the @CHANCES section of a rule file, which holds a {@link ChanceDiagram}. The section is LifeKit's
 * own. A file with it has no @TABLE or @TREE, so Golly refuses the file rather than run a wrong rule.
 *
 * <pre>
 *   states 3
 *   neighbours 8             8 to read NW NE SW SE N W E S, or 4 to read N W E S
 *   seed 7
 *   outcome 1:0.01 0:0.99    the possible states, highest first, each with its chance
 *   node 1 2*3               an entry for each state; 2*3 is short for 3 3
 * </pre>
 *
 * <p>Outcomes and nodes are each numbered from 0. A cell starts at node 0 and takes the entry for its own state, which
 * is the number of another node. There it takes the entry for the state of its first neighbour, and so on. The entry
 * for the last neighbour is the number of an outcome.
 */
public final class ChanceSection {
    static final String HEADING = "@CHANCES";

    private static final int BYTES_PER_OBJECT = 64;
    private static final int HIGHEST_NUMBER = 999_999_999;

    private final RuleFileLines lines;
    private final TabulationLimits limits;
    private final Set<Odds> outcomes = new LinkedHashSet<>();
    private final List<int[]> nodes = new ArrayList<>();
    private int stateCount;
    private int neighbours;
    private long seed;

    ChanceSection(RuleFileLines lines, TabulationLimits limits) {
        this.lines = lines;
        this.limits = limits;
    }

    /** Returns the text of a whole rule file that holds {@code rule} in a @CHANCES section. */
    public static String write(ChanceDiagram rule) {
        Diagram diagram = rule.outcomes();
        int stateCount = rule.stateCount();
        StringBuilder text = new StringBuilder("@RULE " + rule.notation() + "\n" + HEADING + "\nstates " + stateCount
                + "\nneighbours " + (diagram.readsCorners() ? 8 : 4) + "\nseed " + rule.seed());
        for (Odds odds : rule.odds()) {
            text.append("\noutcome");
            for (Odds.Share share : odds.shares()) {
                BigDecimal chance = BigDecimal.valueOf(share.chance(), Odds.DECIMALS);
                text.append(
                        " " + share.state() + ":" + chance.stripTrailingZeros().toPlainString());
            }
        }
        int[] entries = diagram.entries();
        int firstResult = diagram.firstResult();
        for (int at = 0, end = 1; at < entries.length; at = end++) {
            while (end % stateCount != 0 && entries[end] == entries[at]) {
                end++;
            }
            text.append(at % stateCount == 0 ? "\nnode " : " ")
                    .append(end - at > 1 ? (end - at) + "*" : "")
                    .append(at < firstResult ? entries[at] / stateCount : entries[at]);
        }
        return text.append('\n').toString();
    }

    /**
     * Reads to the end of the @CHANCES section, and returns a supplier that builds the rule. Building is separate so
     * that the caller can report its errors with the line number of the section's heading.
     */
    Supplier<Definition> read() {
        for (; lines.isInSection(); lines.advance()) {
            List<String> words = lines.words("");
            List<String> values = words.subList(1, words.size());
            String value = String.join(" ", values);
            if ((stateCount == 0) != words.get(0).equals("states")) {
                throw new IllegalArgumentException("the number of states must be given once, on the first line");
            }
            switch (words.get(0)) {
                case "states" -> stateCount = RuleFileLines.numberIn(value, 2, Definition.MOST_STATES, "states");
                case "neighbours" -> neighbours = RuleFileLines.valueOf(value);
                case "seed" -> seed = RuleParser.seed(value);
                case "outcome" -> readOutcome(values);
                case "node" -> readNode(values);
                default -> throw new IllegalArgumentException("no line starts with " + Quoting.quote(words.get(0)));
            }
        }
        return this::toRule;
    }

    private void readOutcome(List<String> words) {
        limits.countBytes((words.size() + 2L) * BYTES_PER_OBJECT);
        List<Odds.Share> shares = new ArrayList<>();
        int highest = stateCount - 1;
        long total = 0;
        for (String word : words) {
            if (!word.matches("\\d+:(1|0\\.\\d{0,14}[1-9])")) {
                throw new IllegalArgumentException(
                        Quoting.quote(word) + " is not a state and a chance above 0, such as 2:0.25");
            }
            String[] parts = word.split(":", 2);
            int state = RuleFileLines.numberIn(parts[0], 0, highest, "the next state of this outcome");
            long chance = new BigDecimal(parts[1]).movePointRight(Odds.DECIMALS).longValueExact();
            shares.add(new Odds.Share(state, chance));
            total += chance;
            highest = state - 1;
        }
        if (total != Odds.CERTAIN) {
            throw new IllegalArgumentException("the chances of an outcome must add up to 1");
        }
        if (!outcomes.add(new Odds(shares))) {
            throw new IllegalArgumentException("an earlier line has the same outcome");
        }
    }

    private void readNode(List<String> words) {
        limits.countBytes(BYTES_PER_OBJECT + (long) Integer.BYTES * stateCount);
        int[] node = new int[stateCount];
        int filled = 0;
        for (String word : words) {
            int star = word.indexOf('*');
            int count = star < 0 ? 1 : RuleFileLines.numberIn(word.substring(0, star), 1, stateCount, "a count");
            int entry = RuleFileLines.numberIn(word.substring(star + 1), 0, HIGHEST_NUMBER, "an entry");
            Arrays.fill(node, Math.min(filled, stateCount), Math.min(filled + count, stateCount), entry);
            filled += count;
        }
        if (filled != stateCount) {
            throw new IllegalArgumentException("a node has " + stateCount + " entries, not " + filled);
        }
        nodes.add(node);
    }

    private Definition toRule() {
        if (neighbours != 4 && neighbours != 8) {
            throw new IllegalArgumentException("the section must say \"neighbours 4\" or \"neighbours 8\"");
        }
        Diagram diagram = DiagramBuilder.tabulate(stateCount, limits, centre -> new DiagramBuilder.Automaton() {
            @Override
            public long start() {
                return entry(0, centre);
            }

            @Override
            public long after(long node, int depth, int state) {
                return neighbours == 4 && depth < Diagram.CORNER_COUNT ? node : entry(node, state);
            }

            @Override
            public int nextState(long outcome) {
                return existing("outcome", outcome, outcomes.size());
            }
        });
        return ChanceDiagram.of(diagram, List.copyOf(outcomes)::get, seed);
    }

    private int entry(long node, int state) {
        return nodes.get(existing("node", node, nodes.size()))[state];
    }

    private static int existing(String kind, long number, int count) {
        if (number >= count) {
            throw new IllegalArgumentException("the section has no " + kind + " " + number);
        }
        return (int) number;
    }
}
