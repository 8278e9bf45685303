package dev.lifekit.internal.kernel;

import dev.lifekit.internal.rule.TruthTable;
import java.util.List;

/**
 * One gate of a circuit: an operation and the gates that are its inputs. It computes one bit, its <em>signal</em>, for
 * each of 64 cells at once. Gates are compared by identity.
 */
final class Gate {
    enum Kind {
        ABOVE,
        HERE,
        BELOW,
        /** A sideways shift: each cell takes the bit that the input gate computed for the cell to its left. */
        FROM_WEST,
        FROM_EAST,
        NOT,
        AND,
        OR,
        XOR
    }

    private final Kind kind;
    private final List<Gate> inputs;
    private final TruthTable table;

    Gate(Kind kind, TruthTable table, Gate... inputs) {
        this.kind = kind;
        this.inputs = List.of(inputs);
        this.table = table;
    }

    Kind kind() {
        return kind;
    }

    List<Gate> inputs() {
        return inputs;
    }

    /** The first input. A gate that reads a row of the strip has no inputs, and returns itself. */
    Gate firstInput() {
        return inputs.isEmpty() ? this : inputs.get(0);
    }

    Gate lastInput() {
        return inputs.isEmpty() ? this : inputs.get(inputs.size() - 1);
    }

    /** The gate's truth table: the 3x3 blocks around a cell for which the gate gives that cell a 1. */
    TruthTable table() {
        return table;
    }
}
