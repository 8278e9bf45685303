package dev.lifekit.internal.kernel;

import dev.lifekit.internal.kernel.Loop.Form;
import dev.lifekit.internal.kernel.LoopBody.Action;
import dev.lifekit.internal.kernel.LoopBody.Operation;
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
 * <p>HotSpot turns the loop over {@code long}s into vector instructions by itself, which makes it up to ten times as
 * fast. It does so only if three things hold. A JVM that works differently still computes the same cells.
 *
 * <ul>
 *   <li>The strip's rows are interleaved ({@link Layout#FOLDED}), or the rows above and below come from shifted copies.
 *   <li>HotSpot is willing to unroll the loop. See {@link #loopThatIsUnrolled}.
 *   <li>HotSpot can tell all the operations apart. See {@link LoopBody}.
 * </ul>
 */
final class LoopCompiler {
    /**
     * The most gates in a circuit that is compiled. With more, the JIT keeps too few of their values in registers, and
     * the loop is no faster than the interpreter.
     */
    static final int MOST_GATES = 100;

    /**
     * The most operations in a loop that HotSpot unrolls without the help of {@link #loopThatIsUnrolled}. The count
     * includes the three that read the rows.
     */
    private static final int MOST_IN_SHORT_LOOP = 28;

    /**
     * How many useless XORs of ints are added to a loop with many operations. HotSpot unrolls such a loop only if it
     * contains at least four XORs of ints. More are added, because HotSpot moves some out of the loop before it counts.
     */
    private static final int INT_XORS = 6;

    private final Generator out = new Generator();
    private final Form form;
    private final Layout layout;
    private final Term cells = out.array(Loop.CELLS, long[].class);
    private final Term next = out.array(Loop.NEXT, long[].class);
    private final Term constants = out.array(Loop.CONSTANTS, long[].class);
    private final Term keep = out.let(constants.at(out.number(Loop.KEEP)));
    private final Term zero = out.let(constants.at(out.number(Loop.ZERO)));
    private final Term above;
    private final Term below;
    private final Term index;

    LoopCompiler(Form form, Layout layout) {
        this.form = form;
        this.layout = layout;
        above = form.readsShiftedStrips(layout) ? out.array(Loop.ABOVE, long[].class) : cells;
        below = form.readsShiftedStrips(layout) ? out.array(Loop.BELOW, long[].class) : cells;
        index = out.let(out.number(layout.stride));
    }

    ObjIntConsumer<Object[]> compile(List<Operation> body) throws ReflectiveOperationException {
        if (form == Form.PLAIN && body.size() > MOST_IN_SHORT_LOOP) {
            loopThatIsUnrolled(body);
        } else {
            finishLoop(out.beginLoop(), body);
        }
        return out.load();
    }

    /**
     * Writes a loop with many operations in such a way that HotSpot will unroll it, which it must do to vectorise it.
     * HotSpot normally unrolls a loop of up to 60 instructions. To speed up checksums, it allows 240 if at least four
     * of them are XORs of ints. So each iteration of this loop also computes a useless int with such XORs.
     *
     * <p>The JIT would remove the XORs if nothing used that int, so the code after the loop uses it. It uses the value
     * from the second-to-last iteration, because that keeps the XORs in the loop until it has been unrolled once. The
     * JIT then moves them out of the loop, so they cost nothing.
     */
    private void loopThatIsUnrolled(List<Operation> body) {
        Term latest = out.let(out.number(0));
        Term previous = out.let(out.number(0));
        int loop = out.beginLoop();
        Term useless = index;
        for (int i = 1; i <= INT_XORS; i++) {
            useless = useless.xor(out.count()).plus(i);
        }
        out.set(previous, latest);
        out.set(latest, useless);
        finishLoop(loop, body);
        out.store(constants, out.number(Loop.ZERO), zero.shiftedLeft(previous));
    }

    private void finishLoop(int loop, List<Operation> body) {
        List<Term> signals = new ArrayList<>();
        for (Operation operation : body) {
            List<Term> inputs = new ArrayList<>();
            for (Operation input : operation.inputs) {
                inputs.add(signals.get(body.indexOf(input)));
            }
            signals.add(out.let(compute(operation.action, inputs)));
        }
        out.store(next, index, signals.get(signals.size() - 1).and(keep));
        out.repeatUpTo(loop, index, form == Form.VECTOR ? VectorSupport.LANES : 1, out.count());
    }

    private Term compute(Action action, List<Term> inputs) {
        return switch (action) {
            case ABOVE -> read(above, -layout.stride);
            case HERE -> read(cells, 0);
            case BELOW -> read(below, layout.stride);
            case FROM_WEST -> inputs.get(0).shiftedLeft(1);
            case FROM_EAST -> inputs.get(0).shiftedRight(1);
            case NOT -> inputs.get(0).not();
            case AND -> inputs.get(0).and(inputs.get(1));
            case OR -> inputs.get(0).or(inputs.get(1));
            case XOR -> inputs.get(0).xor(inputs.get(1));
            case OR_ZERO -> inputs.get(0).or(zero);
            case PLUS_ZERO -> inputs.get(0).plus(zero);
        };
    }

    private Term read(Term array, int offset) {
        Term at = offset == 0 || form.readsShiftedStrips(layout) ? index : index.plus(offset);
        return form == Form.VECTOR ? array.vectorAt(at, VectorSupport.LANES) : array.at(at);
    }
}
