package dev.lifekit.internal.kernel;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ObjIntConsumer;

/**
 * Runs a circuit one gate at a time, each along the whole strip. All rules share these few loops, so the JIT has
 * usually vectorised them already, and a new rule runs at once without warming up. The output of every gate goes
 * through memory, which makes this several times slower than a compiled loop.
 */
final class Interpreter implements ObjIntConsumer<Object[]> {
    /** One gate, with the indexes of the arrays that hold its inputs and its result. */
    private record Instruction(Gate.Kind kind, int first, int second, int result) {}

    private final Instruction[] instructions;
    private final int arrays;

    /**
     * Assigns an array to the output of each gate. An array is reused once the last gate that reads it has run, so few
     * are needed.
     */
    Interpreter(List<Gate> circuit) {
        Map<Gate, Gate> lastReader = new HashMap<>();
        for (Gate gate : circuit) {
            gate.inputs().forEach(input -> lastReader.put(input, gate));
        }
        Map<Gate, Integer> arrayOf = new HashMap<>();
        Deque<Integer> free = new ArrayDeque<>();
        int used = Loop.BELOW + 1;
        instructions = new Instruction[circuit.size()];
        for (int i = 0; i < instructions.length; i++) {
            Gate gate = circuit.get(i);
            int result = switch (gate.kind()) {
                case ABOVE -> Loop.ABOVE;
                case BELOW -> Loop.BELOW;
                default -> free.isEmpty() ? used++ : free.pop();
            };
            arrayOf.put(gate, result);
            int first = Objects.requireNonNull(arrayOf.get(gate.firstInput()));
            int second = Objects.requireNonNull(arrayOf.get(gate.lastInput()));
            instructions[i] = new Instruction(gate.kind(), first, second, result);
            if (gate.equals(lastReader.get(gate.firstInput()))) {
                free.push(first);
            }
            if (second != first && gate.equals(lastReader.get(gate.lastInput()))) {
                free.push(second);
            }
        }
        arrays = used;
    }

    int arrays() {
        return arrays;
    }

    @Override
    public void accept(Object[] arrays, int end) {
        long[][] signals = (long[][]) arrays;
        long[] cells = signals[Loop.CELLS];
        long[] out = cells;
        for (Instruction instruction : instructions) {
            long[] a = signals[instruction.first()];
            long[] b = signals[instruction.second()];
            out = signals[instruction.result()];
            switch (instruction.kind()) {
                case ABOVE, BELOW -> {}
                case HERE -> System.arraycopy(cells, 1, out, 1, end - 1);
                case FROM_WEST -> fromWest(a, out, end);
                case FROM_EAST -> fromEast(a, out, end);
                case NOT -> not(a, out, end);
                case AND -> and(a, b, out, end);
                case OR -> or(a, b, out, end);
                case XOR -> xor(a, b, out, end);
            }
        }
        masked(out, signals[Loop.CONSTANTS][Loop.KEEP], signals[Loop.NEXT], end);
    }

    private static void masked(long[] a, long keep, long[] out, int end) {
        for (int i = 1; i < end; i++) {
            out[i] = a[i] & keep;
        }
    }

    private static void fromWest(long[] a, long[] out, int end) {
        for (int i = 1; i < end; i++) {
            out[i] = a[i] << 1;
        }
    }

    private static void fromEast(long[] a, long[] out, int end) {
        for (int i = 1; i < end; i++) {
            out[i] = a[i] >>> 1;
        }
    }

    private static void not(long[] a, long[] out, int end) {
        for (int i = 1; i < end; i++) {
            out[i] = ~a[i];
        }
    }

    private static void and(long[] a, long[] b, long[] out, int end) {
        for (int i = 1; i < end; i++) {
            out[i] = a[i] & b[i];
        }
    }

    private static void or(long[] a, long[] b, long[] out, int end) {
        for (int i = 1; i < end; i++) {
            out[i] = a[i] | b[i];
        }
    }

    private static void xor(long[] a, long[] b, long[] out, int end) {
        for (int i = 1; i < end; i++) {
            out[i] = a[i] ^ b[i];
        }
    }
}
