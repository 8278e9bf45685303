package dev.lifekit.internal.rule.file;

import dev.lifekit.internal.rule.Definition;
import dev.lifekit.internal.rule.Diagram;
import dev.lifekit.internal.rule.DiagramBuilder;
import dev.lifekit.internal.rule.TabulationLimits;
import dev.lifekit.internal.support.Quoting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Reads the @TREE section of a rule file. The tree is already a decision diagram, but it reads the centre cell last,
 * and a {@link Diagram} reads it first.
 */
final class TreeReader {
    private static final int BYTES_PER_ARRAY = 24;

    private final RuleFileLines lines;
    private final TabulationLimits limits;
    private final List<int[]> nodes = new ArrayList<>(); // a node's array: one entry per cell state, then its level
    private int stateCount;
    private int neighbours;
    private int nodeCount;

    TreeReader(RuleFileLines lines, TabulationLimits limits) {
        this.lines = lines;
        this.limits = limits;
    }

    /**
     * Reads to the end of the @TREE section, and returns a supplier that builds the decision diagram. Building is
     * separate so that the caller can report its errors with the line number of the section's heading.
     */
    Supplier<Diagram> read() {
        for (; lines.isInSection(); lines.advance()) {
            List<String> words = lines.words("=:,");
            if (nodes.isEmpty() && words.size() >= 2 && words.get(0).startsWith("num_")) {
                readSetting(words.get(0), words.get(1));
            } else {
                readNode(words);
            }
        }
        return this::toDiagram;
    }

    private void readSetting(String key, String value) {
        switch (key) {
            case "num_states" -> stateCount = RuleFileLines.numberIn(value, 2, Definition.MOST_STATES, key);
            case "num_nodes" -> nodeCount = RuleFileLines.numberIn(value, 1, 999_999_999, key);
            case "num_neighbors", "num_neighbours" -> {
                neighbours = RuleFileLines.valueOf(value);
                if (neighbours != 4 && neighbours != 8) {
                    throw new IllegalArgumentException(key + " is 4 or 8, not " + Quoting.quote(value));
                }
            }
            default -> throw new IllegalArgumentException("a tree has no setting " + Quoting.quote(key));
        }
    }

    private void readNode(List<String> words) {
        if (stateCount == 0 || neighbours == 0 || nodeCount == 0) {
            throw new IllegalArgumentException("num_states, num_neighbors and num_nodes must come before the nodes");
        }
        if (words.size() != stateCount + 1) {
            throw new IllegalArgumentException("a node has a level and " + stateCount + " entries, but this line has "
                    + words.size() + " numbers");
        }
        limits.countBytes(BYTES_PER_ARRAY + (long) Integer.BYTES * words.size());
        int[] node = new int[stateCount + 1];
        int level = RuleFileLines.numberIn(words.get(0), 1, neighbours + 1, "a node's level");
        node[stateCount] = level;
        for (int state = 0; state < stateCount; state++) {
            String word = words.get(state + 1);
            node[state] = level == 1
                    ? RuleFileLines.numberIn(word, 0, stateCount - 1, "a state")
                    : RuleFileLines.valueOf(word);
            if (level > 1 && levelOf(node[state]) != level - 1) {
                throw new IllegalArgumentException(
                        Quoting.quote(word) + " is not an earlier node of level " + (level - 1));
            }
        }
        nodes.add(node);
    }

    private int levelOf(int node) {
        return node >= 0 && node < nodes.size() ? nodes.get(node)[stateCount] : -1;
    }

    private Diagram toDiagram() {
        if (nodes.size() != nodeCount || nodes.isEmpty()) {
            throw new IllegalArgumentException(
                    "the tree has " + nodes.size() + " nodes, but num_nodes is " + nodeCount);
        }
        if (levelOf(nodeCount - 1) != neighbours + 1) {
            throw new IllegalArgumentException("the last node is the root, so its level must be " + (neighbours + 1));
        }
        return DiagramBuilder.tabulate(stateCount, limits, centre -> new DiagramBuilder.Automaton() {
            @Override
            public long start() {
                return nodeCount - 1L;
            }

            @Override
            public long after(long node, int depth, int state) {
                return neighbours == 4 && depth < Diagram.CORNER_COUNT ? node : nodes.get((int) node)[state];
            }

            @Override
            public int nextState(long node) {
                return nodes.get((int) node)[centre];
            }
        });
    }
}
