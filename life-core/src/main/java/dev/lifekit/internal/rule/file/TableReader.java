package dev.lifekit.internal.rule.file;

import dev.lifekit.internal.rule.Definition;
import dev.lifekit.internal.rule.Diagram;
import dev.lifekit.internal.rule.Effort;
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

/** Reads a @TABLE section, and turns each line into cases in which no two cells depend on each other. */
final class TableReader {
    private static final int MOST_CASES_IN_A_LINE = 1 << 17;
    private static final int BYTES_PER_VARIABLE = 160;
    private static final String SETTINGS_FIRST = "n_states, neighborhood and symmetries must come first";

    /** The states in the order written, which is the order in which they are tried, and their set in {@link Cases}. */
    private record Variable(List<Integer> states, int set) {}

    private final Lines lines;
    private final Effort effort;
    private final Map<String, Variable> variables = new HashMap<>();
    private int stateCount;
    private @Nullable TableNeighbourhood neighbourhood;
    private @Nullable String symmetry;
    private @Nullable Cases cases;

    TableReader(Lines lines, Effort effort) {
        this.lines = lines;
        this.effort = effort;
    }

    /** Reads to the end of the section. The diagram is built later, so that its faults can be blamed on the whole section. */
    Supplier<Diagram> read() {
        for (; lines.isInSection(); lines.advance()) {
            if (!readSetting(lines.words(":="))) {
                List<String> words = lines.words(",={}");
                if (!words.isEmpty()
                        && words.get(0).equalsIgnoreCase("var")
                        && lines.line().contains("=")) {
                    readVariable(words);
                } else {
                    readTransition(words);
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
            case "n_states" -> stateCount = Lines.numberIn(words.get(1), 2, Definition.MOST_STATES, "n_states");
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
            neighbourhood.images(symmetry); // refuses a wrong pair on the line that completes it
        }
        return true;
    }

    private Cases cases() {
        if (cases == null) {
            if (stateCount == 0 || neighbourhood == null || symmetry == null) {
                throw new IllegalArgumentException(SETTINGS_FIRST);
            }
            cases = new Cases(stateCount, neighbourhood, symmetry, effort);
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
            effort.work(4L * more.size());
            states.addAll(more);
        }
        effort.hold(BYTES_PER_VARIABLE + words.get(1).length() + 8L * states.size());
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

    /** Adds a case for each way to give the repeated variables their values, the first of them changing fastest. */
    private void addCases(List<String> entries, List<String> repeated) {
        int[] sets = new int[entries.size()];
        // How many ways pass before each entry's value changes, or 0 if it never does.
        int[] strides = new int[entries.size()];
        long ways = 1;
        for (String name : repeated) {
            for (int i = 0; i < entries.size(); i++) {
                strides[i] = entries.get(i).equals(name) ? (int) ways : strides[i];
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
                    sets[i] = strides[i] == 0
                            ? variable.set
                            : variable.states.get(way / strides[i] % variable.states.size());
                }
            }
            effort.work(4L * sets.length);
            cases().add(sets);
        }
    }

    private List<Integer> statesOf(String name) {
        return Objects.requireNonNull(variables.get(name)).states;
    }

    private int state(String word) {
        int state = Lines.valueOf(word);
        if (state < 0 || state >= stateCount) {
            throw new IllegalArgumentException(
                    Quoting.quote(word) + " is neither a variable nor a state from 0 to " + (stateCount - 1));
        }
        return state;
    }
}
