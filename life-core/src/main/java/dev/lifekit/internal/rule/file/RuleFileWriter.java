package dev.lifekit.internal.rule.file;

import static dev.lifekit.internal.rule.Diagram.NEIGHBOUR_COUNT;
import static dev.lifekit.internal.rule.IntLists.NO_VALUE;

import dev.lifekit.internal.rule.Diagram;
import dev.lifekit.internal.rule.IntLists;
import dev.lifekit.internal.rule.TabulationLimits;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Writes a decision diagram as a rule file, so that a rule made from a function can be saved. A @TABLE section has a
 * line for each path from the diagram's root to a new state, which is compact if there are many states but few
 * neighbours matter. A @TREE section is compact if there are few states and all neighbours matter.
 */
public final class RuleFileWriter {
    private static final int MOST_TABLE_LINES = 50_000;

    private final Diagram diagram;
    private final int stateCount;
    private final TabulationLimits limits = new TabulationLimits();
    private final StringBuilder variables = new StringBuilder();
    private final StringBuilder body = new StringBuilder();
    private final Map<String, String> variableOfSet = new HashMap<>();
    private int lines;

    private RuleFileWriter(Diagram diagram) {
        this.diagram = diagram;
        stateCount = diagram.stateCount();
    }

    /**
     * Returns the text of a rule file for a decision diagram. It throws {@link IllegalArgumentException} if neither
     * a @TABLE nor a @TREE section would be small enough.
     */
    public static String write(Diagram diagram) {
        RuleFileWriter writer = new RuleFileWriter(diagram);
        String table = writer.table();
        return "@RULE " + diagram.notation() + "\n"
                + (writer.lines <= MOST_TABLE_LINES ? table : new RuleFileWriter(diagram).tree());
    }

    private String table() {
        for (int centre = 0; centre < stateCount; centre++) {
            writePaths(centre, diagram.afterCentre(centre), 0, new String[NEIGHBOUR_COUNT]);
        }
        return "@TABLE\nn_states:" + stateCount + "\nneighborhood:Moore\nsymmetries:none\n" + variables + body;
    }

    private void writePaths(int centre, int node, int depth, String[] ring) {
        if (depth == NEIGHBOUR_COUNT) {
            lines++;
            if (node != centre) {
                body.append(centre + "," + String.join(",", ring) + "," + node + "\n");
            }
            return;
        }
        Map<Integer, StringJoiner> statesOfChild = new LinkedHashMap<>();
        for (int state = 0; state < stateCount && lines <= MOST_TABLE_LINES; state++) {
            statesOfChild
                    .computeIfAbsent(diagram.after(node, depth, state), child -> new StringJoiner(","))
                    .add(String.valueOf(state));
        }
        int place = TableNeighbourhood.MOORE.indexOf(Diagram.neighbour(depth));
        statesOfChild.forEach((child, states) -> {
            ring[place] = entryFor(states.toString(), place);
            writePaths(centre, child, depth + 1, ring);
        });
    }

    /**
     * Returns what to write for one neighbour in a line of the @TABLE section: its state, or a variable if it may have
     * several. Each neighbour gets its own copy of a variable, because a variable that appears twice in a line must
     * have the same value in both places.
     */
    private String entryFor(String states, int place) {
        if (!states.contains(",")) {
            return states;
        }
        if (!variableOfSet.containsKey(states)) {
            String name = "v" + variableOfSet.size() + "_";
            variableOfSet.put(states, name);
            for (int copy = 0; copy < NEIGHBOUR_COUNT; copy++) {
                variables.append("var " + name + copy + "={" + (copy == 0 ? states : name + 0) + "}\n");
            }
        }
        return variableOfSet.get(states) + place;
    }

    private String tree() {
        int[] nodeOfCentre = new int[stateCount];
        Arrays.setAll(nodeOfCentre, diagram::afterCentre);
        IntLists[] written = new IntLists[NEIGHBOUR_COUNT + 1];
        Arrays.setAll(written, depth -> new IntLists(limits));
        writeNode(nodeOfCentre, 0, written);
        return "@TREE\nnum_states=" + stateCount + "\nnum_neighbors=8\nnum_nodes=" + lines + "\n" + body;
    }

    /**
     * Writes one node of the @TREE section, after the nodes below it, and returns its number. A {@link Diagram} reads
     * the centre cell first, but a @TREE reads it last, so the centre's state is not yet known here. Therefore
     * {@code nodeOfCentre} holds, for every state of the centre, the diagram node that has been reached.
     */
    private int writeNode(int[] nodeOfCentre, int depth, IntLists[] written) {
        int key = written[depth].intern(nodeOfCentre);
        if (written[depth].value(key) != NO_VALUE) {
            return written[depth].value(key);
        }
        StringBuilder line = new StringBuilder().append(NEIGHBOUR_COUNT + 1 - depth);
        for (int state = 0; state < stateCount; state++) {
            int entry = nodeOfCentre[state];
            if (depth < NEIGHBOUR_COUNT) {
                int[] children = new int[stateCount];
                for (int centre = 0; centre < stateCount; centre++) {
                    children[centre] = diagram.after(nodeOfCentre[centre], depth, state);
                }
                entry = writeNode(children, depth + 1, written);
            }
            line.append(' ').append(entry);
        }
        limits.countBytes(3L * line.length());
        body.append(line).append('\n');
        return written[depth].keep(key, lines++);
    }
}
