package dev.lifekit.internal.rule.file;

import dev.lifekit.internal.rule.Definition;
import dev.lifekit.internal.rule.Diagram;
import dev.lifekit.internal.rule.TabulationLimits;
import dev.lifekit.internal.support.Quoting;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads the @TABLE section of a rule file, and turns each line into {@link Cases}, which are transitions that allow a
 * set of states for each cell. A variable that appears twice in a line ties two cells together, so such a line becomes
 * one case for each value of the variable.
 */
final class TableReader {
    private static final int MOST_CASES_IN_A_LINE = 1 << 17;
    private static final int BYTES_PER_VARIABLE = 160;
    private static final String SETTINGS_FIRST = "n_states, neighborhood and symmetries must come first";

    /**
     * A variable of a rule table. {@code states} are in the order written, which is the order in which they are tried.
     * {@code set} is the number that {@link Cases} gave to that set of states.
     */
    private record Variable(List<Integer> states, int set) {}

    private final RuleFileLines lines;
    private final TabulationLimits limits;
    private final Map<String, Variable> variables = new HashMap<>();
    private int stateCount;
    private @Nullable TableNeighbourhood neighbourhood;
    private @Nullable String symmetry;
    private @Nullable Cases cases;

    TableReader(RuleFileLines lines, TabulationLimits limits) {
        this.lines = lines;
        this.limits = limits;
    }

    /**
     * Reads to the end of the @TABLE section, and returns a supplier that builds the decision diagram. Building is
     * separate so that the caller can report its errors with the line number of the section's heading.
     */
    Supplier<Diagram> read() {
        for (; lines.isInSection(); lines.advance()) {
            if (!readSetting(lines.words(":=;"))) {
                List<String> words = lines.words(",;={}");
                if (!words.isEmpty()
                        && words.get(0).equalsIgnoreCase("var")
                        && lines.line().contains("=")) {
                    readVariable(words);
                } else {
                    readTransition(lines.words(",;"));
                }
            }
        }
        return () -> cases().toDiagram();
    }

    private boolean readSetting(List<String> words) {
        if (words.size() < 2) {
            return false;
        }
        List<@Nullable Object> before = Arrays.asList(stateCount, neighbourhood, symmetry);
        switch (words.get(0).toLowerCase(Locale.ROOT)) {
            case "n_states" -> stateCount = RuleFileLines.numberIn(words.get(1), 2, Definition.MOST_STATES, "n_states");
            case "neighborhood", "neighbourhood" -> neighbourhood = TableNeighbourhood.named(words.get(1));
            case "symmetries" -> symmetry = words.get(1).toLowerCase(Locale.ROOT);
            default -> {
                return false;
            }
        }
        if (cases != null && !before.equals(Arrays.asList(stateCount, neighbourhood, symmetry))) {
            throw new IllegalArgumentException(SETTINGS_FIRST + ", and cannot change");
        }
        if (neighbourhood != null && symmetry != null) {
            neighbourhood.images(symmetry); // throws if the symmetry does not suit the neighbourhood
        }
        return true;
    }

    private Cases cases() {
        if (cases == null) {
            if (stateCount == 0 || neighbourhood == null || symmetry == null) {
                throw new IllegalArgumentException(SETTINGS_FIRST);
            }
            cases = new Cases(stateCount, neighbourhood, symmetry, limits);
        }
        return cases;
    }

    private void readVariable(List<String> words) {
        Cases table = cases();
        if (words.size() < 3) {
            throw new IllegalArgumentException("a variable looks like var a={1,2}");
        }
        Set<Integer> states = new LinkedHashSet<>();
        for (String word : words.subList(2, words.size())) {
            List<Integer> more = variables.containsKey(word) ? variables.get(word).states : List.of(state(word));
            limits.countOperations(4L * more.size());
            states.addAll(more);
        }
        limits.countBytes(BYTES_PER_VARIABLE + words.get(1).length() + 8L * states.size());
        variables.put(words.get(1), new Variable(List.copyOf(states), table.setOf(states)));
    }

    private void readTransition(List<String> words) {
        int length = cases().inputCount() + 1;
        boolean packed =
                stateCount <= 10 && variables.isEmpty() && !lines.line().contains(",");
        List<String> given = packed ? List.of(String.join("", words).split("", length + 1)) : words;
        if (given.size() < length || given.get(length - 1).isEmpty()) {
            throw new IllegalArgumentException("a transition has " + length + " entries, and this line has fewer");
        }
        List<String> entries = given.subList(0, length);
        if (entries.stream().anyMatch(entry -> entry.contains("{"))) {
            throw new IllegalArgumentException("a set cannot stand in a transition; name it first, as in var a={1,2}");
        }
        String output = entries.get(length - 1);
        Set<String> repeated = new TreeSet<>();
        for (String entry : entries) {
            Variable variable = variables.get(entry);
            if (variable != null && (Collections.frequency(entries, entry) > 1 || variable.states.size() == 1)) {
                repeated.add(entry);
            }
        }
        if (variables.containsKey(output) && !repeated.contains(output)) {
            throw new IllegalArgumentException(
                    "the new state is " + Quoting.quote(output) + ", which is not among the inputs");
        }
        addCases(entries, List.copyOf(repeated));
    }

    /**
     * Adds one transition for each combination of values of the variables that are repeated in a line. The first
     * variable changes fastest.
     */
    private void addCases(List<String> entries, List<String> repeated) {
        int[] sets = new int[entries.size()];
        // A variable that appears twice in a table's line must take each of its values in turn. The last loop below
        // counts through all combinations of these values. If entry i is such a variable, it keeps each value for
        // periods[i] rounds of that loop. Otherwise periods[i] is 0.
        int[] periods = new int[entries.size()];
        long ways = 1;
        for (String name : repeated) {
            for (int i = 0; i < entries.size(); i++) {
                periods[i] = entries.get(i).equals(name) ? (int) ways : periods[i];
            }
            ways *= statesOf(name).size();
            if (ways > MOST_CASES_IN_A_LINE) {
                throw new IllegalArgumentException("its repeated variables have more than the limit of "
                        + MOST_CASES_IN_A_LINE + " combinations of values");
            }
        }
        for (int way = 0; way < ways; way++) {
            for (int i = 0; i < sets.length; i++) {
                Variable variable = variables.get(entries.get(i));
                if (variable == null) {
                    sets[i] = state(entries.get(i));
                } else {
                    sets[i] = periods[i] == 0
                            ? variable.set
                            : variable.states.get(way / periods[i] % variable.states.size());
                }
            }
            limits.countOperations(4L * sets.length);
            cases().add(sets);
        }
    }

    private List<Integer> statesOf(String name) {
        return Objects.requireNonNull(variables.get(name)).states;
    }

    private int state(String word) {
        int state = RuleFileLines.valueOf(word);
        if (state < 0 || state >= stateCount) {
            throw new IllegalArgumentException(
                    Quoting.quote(word) + " is neither a variable nor a state from 0 to " + (stateCount - 1));
        }
        return state;
    }
}
