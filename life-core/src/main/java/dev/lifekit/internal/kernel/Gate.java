package dev.lifekit.internal.kernel;

import dev.lifekit.internal.rule.TruthTable;
import java.util.List;

/** A word of 64 signals in a circuit, and how it is made from earlier ones. Gates are compared by identity. */
final class Gate {
    enum Kind {
        ABOVE,
        HERE,
        BELOW,
        /** Each cell takes the signal of the cell to its left. */
        FROM_WEST,
        FROM_EAST,
        NOT,
        AND,
        OR,
        XOR
    }

    private final Kind kind;
    private final List<Gate> inputs;
    private final TruthTable meaning;

    Gate(Kind kind, TruthTable meaning, Gate... inputs) {
        this.kind = kind;
        this.inputs = List.of(inputs);
        this.meaning = meaning;
    }

    Kind kind() {
        return kind;
    }

    List<Gate> inputs() {
        return inputs;
    }

    /** A row of the strip has no inputs, and stands for itself here. */
    Gate firstInput() {
        return inputs.isEmpty() ? this : inputs.get(0);
    }

    Gate lastInput() {
        return inputs.isEmpty() ? this : inputs.get(inputs.size() - 1);
    }

    /** The 3x3 blocks around a cell for which its signal is 1. */
    TruthTable meaning() {
        return meaning;
    }
}
