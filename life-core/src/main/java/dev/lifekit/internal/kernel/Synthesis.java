package dev.lifekit.internal.kernel;

import dev.lifekit.internal.rule.TruthTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Adds gates to a circuit until one of them means a given rule.
 *
 * <p>The task is always "be 1 for these blocks and 0 for those", and all other blocks are free. If a gate that is already
 * there will do, or one new gate on two of them, that is the answer. Otherwise the next question splits the task in two.
 * Each half has more free blocks, so it is likelier to find a gate to reuse.
 */
final class Synthesis {
    /** How to join the halves. None is best for every rule. */
    enum Split {
        /** Choose between two answers, in three gates. */
        CHOOSE,
        /** Answer the "no" half, then flip what that gets wrong in the "yes" half, in two. */
        CORRECT_YES,
        /** The same, the other way round. */
        CORRECT_NO
    }

    private final Circuit circuit;
    private final List<Gate> questions;
    private final Split split;

    Synthesis(Circuit circuit, List<Gate> questions, Split split) {
        this.circuit = circuit;
        this.questions = questions;
        this.split = split;
    }

    Gate explain(TruthTable rule) {
        if (rule.isEmpty() || rule.equals(TruthTable.ALL)) {
            Gate never = circuit.xor(circuit.here, circuit.here);
            return rule.isEmpty() ? never : circuit.not(never);
        }
        return separate(rule, rule.not(), 0);
    }

    /** Returns a gate that is 1 for the blocks of {@code on} and 0 for those of {@code off}. Neither is empty. */
    private Gate separate(TruthTable on, TruthTable off, int asked) {
        Gate found = reuse(on, off);
        if (found != null) {
            return found;
        }
        Gate yes = questions.get(asked);
        TruthTable all = on.or(off);
        if (!all.meets(yes.meaning()) || all.andNot(yes.meaning()).isEmpty()) {
            return separate(on, off, asked + 1);
        }
        Gate no = circuit.not(yes);
        for (Gate side : List.of(yes, no)) {
            TruthTable within = side.meaning();
            if (on.andNot(within).isEmpty()) {
                return circuit.and(side, separate(on, off.and(within), asked + 1));
            }
            if (!off.meets(within)) {
                return circuit.or(side, separate(on.andNot(within), off, asked + 1));
            }
        }
        return split == Split.CORRECT_NO ? join(on, off, no, asked + 1) : join(on, off, yes, asked + 1);
    }

    private Gate join(TruthTable on, TruthTable off, Gate side, int asked) {
        TruthTable within = side.meaning();
        Gate outside = separate(on.andNot(within), off.andNot(within), asked);
        TruthTable wrong = on.andNot(outside.meaning()).or(off.and(outside.meaning()));
        TruthTable right = on.or(off).and(within).andNot(wrong);
        if (wrong.isEmpty() || right.isEmpty()) {
            return wrong.isEmpty() ? outside : circuit.xor(outside, side);
        }
        Gate flips = split == Split.CHOOSE
                ? circuit.xor(outside, separate(on.and(within), off.and(within), asked))
                : separate(wrong, right, asked);
        return circuit.xor(outside, circuit.and(side, flips));
    }

    private @Nullable Gate reuse(TruthTable on, TruthTable off) {
        TruthTable cared = on.or(off);
        Map<TruthTable, Gate> byBehaviour = new HashMap<>();
        List<Gate> coverOn = new ArrayList<>();
        List<Gate> avoidOff = new ArrayList<>();
        for (Gate gate : circuit.gates()) {
            TruthTable behaviour = gate.meaning().and(cared);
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
                if (!off.meetsBoth(a.meaning(), b.meaning())) {
                    return circuit.and(a, b);
                }
            }
        }
        for (Gate a : avoidOff) {
            TruthTable missed = on.andNot(a.meaning());
            for (Gate b : avoidOff) {
                if (missed.and(b.meaning()).equals(missed)) {
                    return circuit.or(a, b);
                }
            }
        }
        for (Gate a : circuit.gates()) {
            Gate b = byBehaviour.get(a.meaning().and(cared).xor(on));
            if (b != null) {
                return circuit.xor(a, b);
            }
        }
        return null;
    }
}
