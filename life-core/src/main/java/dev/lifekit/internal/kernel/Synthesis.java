package dev.lifekit.internal.kernel;

import dev.lifekit.internal.rule.TruthTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Adds gates to a circuit until one of them computes a given rule.
 *
 * <p>The task is always to find a gate that is 1 for one set of 3x3 blocks of cells and 0 for another. For all other
 * blocks its value does not matter. If an existing gate does that, or one new gate on two existing ones, that is the
 * answer. Otherwise the blocks are split in two by a <em>feature</em>, which is a gate such as "the count is odd". The
 * caller lists the features in the order to try them. Each half is a task with fewer blocks that matter, so an existing
 * gate is more likely to solve it.
 */
final class Synthesis {
    /**
     * The ways to build a circuit from two smaller ones: one for the cases where a test, such as "the count is odd", is
     * true, and one for those where it is false. No way is the best for every rule.
     */
    enum JoinMethod {
        /**
         * Build one circuit for the 3x3 blocks that pass a test, such as "the count is odd", and another for those that
         * fail it. Three more gates then select between the two outputs, according to the test.
         */
        CHOOSE,
        /**
         * Build a circuit that is correct for the 3x3 blocks that fail a test, such as "the count is odd". For the
         * blocks that pass the test, a second circuit detects where the first is wrong, and two more gates flip the
         * output there.
         */
        CORRECT_YES,
        /**
         * Build a circuit that is correct for the 3x3 blocks that pass a test, such as "the count is odd". For the
         * blocks that fail the test, a second circuit detects where the first is wrong, and two more gates flip the
         * output there.
         */
        CORRECT_NO
    }

    private final Circuit circuit;
    private final List<Gate> features;
    private final JoinMethod method;

    Synthesis(Circuit circuit, List<Gate> features, JoinMethod method) {
        this.circuit = circuit;
        this.features = features;
        this.method = method;
    }

    Gate build(TruthTable rule) {
        if (rule.isEmpty() || rule.equals(TruthTable.ALL)) {
            Gate never = circuit.xor(circuit.here, circuit.here);
            return rule.isEmpty() ? never : circuit.not(never);
        }
        return separate(rule, rule.not(), 0);
    }

    /**
     * Returns a gate that is 1 for the 3x3 blocks of cells in {@code on} and 0 for those in {@code off}. Neither set
     * may be empty. If no simple gate does that, it splits the blocks by a test such as "the count is odd", and
     * recurses. {@code feature} is the index in {@link #features} of the next test to try.
     */
    private Gate separate(TruthTable on, TruthTable off, int feature) {
        Gate found = reuse(on, off);
        if (found != null) {
            return found;
        }
        Gate yes = features.get(feature);
        TruthTable all = on.or(off);
        if (!all.meets(yes.table()) || all.andNot(yes.table()).isEmpty()) {
            return separate(on, off, feature + 1);
        }
        Gate no = circuit.not(yes);
        for (Gate side : List.of(yes, no)) {
            TruthTable within = side.table();
            if (on.andNot(within).isEmpty()) {
                return circuit.and(side, separate(on, off.and(within), feature + 1));
            }
            if (!off.meets(within)) {
                return circuit.or(side, separate(on.andNot(within), off, feature + 1));
            }
        }
        return method == JoinMethod.CORRECT_NO ? join(on, off, no, feature + 1) : join(on, off, yes, feature + 1);
    }

    private Gate join(TruthTable on, TruthTable off, Gate side, int feature) {
        TruthTable within = side.table();
        Gate outside = separate(on.andNot(within), off.andNot(within), feature);
        TruthTable wrong = on.andNot(outside.table()).or(off.and(outside.table()));
        TruthTable right = on.or(off).and(within).andNot(wrong);
        if (wrong.isEmpty() || right.isEmpty()) {
            return wrong.isEmpty() ? outside : circuit.xor(outside, side);
        }
        Gate flips = method == JoinMethod.CHOOSE
                ? circuit.xor(outside, separate(on.and(within), off.and(within), feature))
                : separate(wrong, right, feature);
        return circuit.xor(outside, circuit.and(side, flips));
    }

    private @Nullable Gate reuse(TruthTable on, TruthTable off) {
        TruthTable cared = on.or(off);
        Map<TruthTable, Gate> byBehaviour = new HashMap<>();
        List<Gate> coverOn = new ArrayList<>();
        List<Gate> avoidOff = new ArrayList<>();
        for (Gate gate : circuit.gates()) {
            TruthTable behaviour = gate.table().and(cared);
            if (byBehaviour.putIfAbsent(behaviour, gate) == null) {
                if (behaviour.and(on).equals(on)) {
                    coverOn.add(gate);
                }
                if (!behaviour.meets(off)) {
                    avoidOff.add(gate);
                }
            }
        }
        Gate same = byBehaviour.get(on);
        if (same != null) {
            return same;
        }
        Gate opposite = byBehaviour.get(off);
        if (opposite != null) {
            return circuit.not(opposite);
        }
        for (Gate a : coverOn) {
            for (Gate b : coverOn) {
                if (!off.meetsBoth(a.table(), b.table())) {
                    return circuit.and(a, b);
                }
            }
        }
        for (Gate a : avoidOff) {
            TruthTable missed = on.andNot(a.table());
            for (Gate b : avoidOff) {
                if (missed.and(b.table()).equals(missed)) {
                    return circuit.or(a, b);
                }
            }
        }
        for (Gate a : circuit.gates()) {
            Gate b = byBehaviour.get(a.table().and(cared).xor(on));
            if (b != null) {
                return circuit.xor(a, b);
            }
        }
        return null;
    }
}
