package dev.lifekit.internal.rule.file;

import static dev.lifekit.internal.rule.Diagram.NEIGHBOUR_COUNT;

import dev.lifekit.internal.rule.Diagram;
import dev.lifekit.internal.rule.IntLists;
import dev.lifekit.internal.rule.TabulationLimits;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Holds the cases of a rule file's table in order of priority. A <em>case</em> is a list: the set of allowed states for
 * the centre, one such set for each neighbour, and then the new state. A line of the table gives one or more cases.
 */
final class Cases {
    private final int stateCount;
    private final TableNeighbourhood neighbourhood;
    private final boolean permuted;
    private final List<int[]> images;
    private final TabulationLimits limits;

    /** Gives each distinct set of states a number. The set that contains only state s has number s. */
    private final IntLists sets;

    private final int anyState;

    /** The transitions of the rule table, in order of priority. Duplicates are left out, as they could never apply. */
    private final IntLists cases;

    Cases(int stateCount, TableNeighbourhood neighbourhood, String symmetry, TabulationLimits limits) {
        this.stateCount = stateCount;
        this.neighbourhood = neighbourhood;
        this.limits = limits;
        permuted = symmetry.equals(TableNeighbourhood.PERMUTE);
        images = neighbourhood.images(symmetry);
        sets = new IntLists(limits);
        for (int state = 0; state < stateCount; state++) {
            sets.intern(state);
        }
        anyState = sets.intern(IntStream.range(0, stateCount).toArray());
        cases = new IntLists(limits);
    }

    int inputCount() {
        return 1 + neighbourhood.size();
    }

    int setOf(Collection<Integer> states) {
        return sets.intern(states.stream().mapToInt(Integer::intValue).sorted().toArray());
    }

    /**
     * Adds one case of the rule table, with its rotations and reflections under the table's symmetry. {@code line}
     * holds the case: the set of allowed states for the centre, then a set for each neighbour, and last the new state.
     */
    void add(int[] line) {
        int[] image = line.clone();
        for (int[] source : images) {
            for (int i = 0; i < source.length; i++) {
                image[1 + i] = line[1 + source[i]];
            }
            if (permuted) {
                Arrays.sort(image, 1, inputCount());
            }
            cases.intern(image);
        }
    }

    /** Adds a last case for each state, which leaves a cell unchanged, and returns the table's decision diagram. */
    Diagram toDiagram() {
        int[] unchanged = new int[inputCount() + 1];
        Arrays.fill(unchanged, anyState);
        for (int state = 0; state < stateCount; state++) {
            unchanged[0] = unchanged[inputCount()] = state;
            add(unchanged);
        }
        Supplier<Diagram> usual = () -> compile(Diagram.Order.CORNERS_FIRST);
        // If the diagram is too large, try reading the neighbours in another order. The order makes no difference under
        // the symmetry "permute", and little difference with only four neighbours.
        return permuted || neighbourhood.size() <= 4
                ? usual.get()
                : limits.firstThatFits(usual, () -> compile(Diagram.Order.CLOCKWISE));
    }

    private Diagram compile(Diagram.Order order) {
        int[] places = IntStream.range(0, NEIGHBOUR_COUNT)
                .map(depth -> neighbourhood.indexOf(order.neighbour(depth)))
                .toArray();
        return new TableCompiler(stateCount, sets, anyState, permuted, places, limits).compile(cases, order);
    }
}
