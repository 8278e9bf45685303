package dev.lifekit.internal.kernel;

import dev.lifekit.internal.kernel.Loop.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;

/**
 * Turns a circuit into one loop, with a variable for each gate, over {@code long}s or over vectors of them.
 *
 * <pre>{@code
 * for (int i = stride; i < end; i += lanes) {
 *     long odd = cells[i - stride] ^ cells[i + stride];
 *     ...
 *     next[i] = result & keep;
 * }
 * }</pre>
 *
 * <p>HotSpot turns the loop over {@code long}s into vector instructions by itself, if the strip's rows are interleaved
 * ({@link Layout#FOLDED}) or the rows above and below come from shifted copies of it. JDK 17 does so only up to about
 * 27 gates, which is enough for most rules that only count their neighbours. Splitting a longer loop into short ones
 * does not help, because the extra memory traffic cancels nearly all the gain.
 */
final class LoopCompiler {
    /**
     * The most gates in a circuit that is compiled. With more, the JIT keeps too few of their values in registers, and
     * the loop is no faster than the interpreter.
     */
    static final int MOST_GATES = 100;

    private final Generator out = new Generator();
    private final Form form;
    private final Layout layout;
    private final Term cells = out.array(Loop.CELLS, long[].class);
    private final Term next = out.array(Loop.NEXT, long[].class);
    private final Term keep = out.let(out.array(Loop.KEEP, long[].class).at(out.number(0)));
    private final Term above;
    private final Term below;
    private final Term index;

    LoopCompiler(Form form, Layout layout) {
        this.form = form;
        this.layout = layout;
        above = form.readsCopies(layout) ? out.array(Loop.ABOVE, long[].class) : cells;
        below = form.readsCopies(layout) ? out.array(Loop.BELOW, long[].class) : cells;
        index = out.let(out.number(layout.stride));
    }

    /**
     * Whether the JIT, even in JDK 17, is likely to vectorise a loop over longs that has {@code gates} gates.
     * Vectorising makes the loop four times as fast. The count includes the three gates that read the rows.
     */
    static boolean vectorises(int gates) {
        return gates <= 27 + 3;
    }

    ObjIntConsumer<Object[]> compile(List<Gate> circuit) throws ReflectiveOperationException {
        int loop = out.beginLoop();
        List<Term> signals = new ArrayList<>();
        for (Gate gate : circuit) {
            signals.add(out.let(
                    gate.inputs().isEmpty()
                            ? read(gate.kind())
                            : compute(
                                    gate.kind(),
                                    signals.get(circuit.indexOf(gate.firstInput())),
                                    signals.get(circuit.indexOf(gate.lastInput())))));
        }
        out.store(next, index, signals.get(signals.size() - 1).and(keep));
        out.repeatUpTo(loop, index, form == Form.VECTOR ? VectorSupport.LANES : 1, out.count());
        return out.load();
    }

    private Term read(Gate.Kind row) {
        Term array = row == Gate.Kind.ABOVE ? above : row == Gate.Kind.BELOW ? below : cells;
        Term at = row == Gate.Kind.HERE || form.readsCopies(layout)
                ? index
                : index.plus(row == Gate.Kind.ABOVE ? -layout.stride : layout.stride);
        return form == Form.VECTOR ? array.vectorAt(at, VectorSupport.LANES) : array.at(at);
    }

    private static Term compute(Gate.Kind kind, Term first, Term second) {
        return switch (kind) {
            case FROM_WEST -> first.shiftedLeft(1);
            case FROM_EAST -> first.shiftedRight(1);
            case NOT -> first.not();
            case AND -> first.and(second);
            case OR -> first.or(second);
            default -> first.xor(second);
        };
    }
}
