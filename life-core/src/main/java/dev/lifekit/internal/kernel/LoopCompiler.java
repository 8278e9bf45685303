package dev.lifekit.internal.kernel;

import java.util.List;
import java.util.function.ObjIntConsumer;

/** Turns a circuit into one loop, with a local variable for each gate. */
abstract class LoopCompiler {
    /** With more gates than this, the JIT keeps too few signals in registers to beat the interpreter. */
    static final int MOST_GATES = 100;

    protected final LoopClassFile out = new LoopClassFile();

    /** How many words one turn of the loop handles. */
    abstract int lanes();

    /** Pushes the words {@code dy} rows below those at the loop's index. */
    abstract void read(int dy);

    /** Pushes the result of a gate whose inputs are in these locals. One with a single input has it as both. */
    abstract void compute(Gate.Kind kind, int first, int second);

    /** The instruction that pops a signal into a local. */
    abstract Opcode store();

    /** Stores the bits to keep of the signal in a local, at the loop's index of the next generation. */
    abstract void write(int signal);

    final ObjIntConsumer<long[][]> compile(List<Gate> circuit) throws ReflectiveOperationException {
        out.beginLoop();
        for (Gate gate : circuit) {
            switch (gate.kind()) {
                case ABOVE -> read(-1);
                case HERE -> read(0);
                case BELOW -> read(1);
                default -> compute(gate.kind(), local(circuit, gate.firstInput()), local(circuit, gate.lastInput()));
            }
            out.emit(store(), local(circuit, gate));
        }
        write(local(circuit, circuit.get(circuit.size() - 1)));
        return out.endLoop(lanes());
    }

    private static int local(List<Gate> circuit, Gate gate) {
        return LoopClassFile.FIRST_FREE_LOCAL + 2 * circuit.indexOf(gate); // a long takes two slots
    }
}
