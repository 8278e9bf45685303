package dev.lifekit.internal.kernel;

import dev.lifekit.internal.support.Hashing;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;

/**
 * A circuit that is ready to run along a strip of either {@link Layout}. It has no state, so any thread may run it.
 *
 * <p>There is one function for each layout. It takes an array of arrays, indexed by the constants below, and an index
 * {@code end}. It steps the words from the layout's stride to {@code end - 1}. It always steps at least one word, and
 * may go past the end by up to the length of a vector.
 *
 * @param arrays how many arrays a function needs; those after {@link #BELOW} are its working space
 */
record Loop(Form form, ObjIntConsumer<Object[]> straight, ObjIntConsumer<Object[]> folded, int arrays) {
    /** The index, among the loop's arrays, of the strip to read. */
    static final int CELLS = 0;

    /** The index, among the loop's arrays, of the strip to write. */
    static final int NEXT = 1;

    /** The index, among the arrays passed to a generated loop, of the one that holds the loop's two constants. */
    static final int CONSTANTS = 2;

    /** The index, among the {@link #CONSTANTS}, of a mask. Every word that the loop writes is ANDed with that mask. */
    static final int KEEP = 0;

    /**
     * The index, among the {@link #CONSTANTS}, of a zero. It is kept in an array to hide its value from the JIT.
     * {@link LoopBody} explains why a loop needs it.
     */
    static final int ZERO = 1;

    /**
     * The index, among the loop's arrays, of a shifted copy of the strip in which each element holds the row above.
     * Only loops for which {@link Form#readsShiftedStrips} is true use it.
     */
    static final int ABOVE = 3;

    /** The index, among the loop's arrays, of a shifted copy of the strip in which each element holds the row below. */
    static final int BELOW = 4;

    /** The ways to run a circuit, slowest first. */
    enum Form {
        INTERPRETED,
        PRECOMPILED,
        PLAIN,
        VECTOR;

        boolean readsShiftedStrips(Layout layout) {
            return this == INTERPRETED || (this == PLAIN && layout == Layout.STRAIGHT);
        }
    }

    static Loop interpreted(List<Gate> circuit) {
        Interpreter interpreter = new Interpreter(circuit);
        return new Loop(Form.INTERPRETED, interpreter, interpreter, interpreter.arrays());
    }

    static Loop precompiledConway() {
        return new Loop(
                Form.PRECOMPILED,
                (arrays, end) -> Conway.step((long[][]) arrays, Layout.STRAIGHT.stride, end),
                (arrays, end) -> Conway.step((long[][]) arrays, Layout.FOLDED.stride, end),
                CONSTANTS + 1);
    }

    /**
     * Generates bytecode for a loop over longs ({@code PLAIN}) or vectors ({@code VECTOR}), and checks it against the
     * interpreter on some sample cells.
     *
     * @throws ReflectiveOperationException if this runtime cannot define classes
     * @throws LinkageError if the loop uses something that this JDK has changed
     * @throws RuntimeException if the loop does not fit in a class file, or gives wrong cells
     */
    static Loop generated(List<Gate> circuit, Form form) throws ReflectiveOperationException {
        LoopBody body = new LoopBody(circuit);
        if (form == Form.PLAIN) {
            body.addCopies();
        }
        Loop loop = new Loop(
                form,
                new LoopCompiler(form, Layout.STRAIGHT).compile(body.operations()),
                new LoopCompiler(form, Layout.FOLDED).compile(body.operations()),
                BELOW + 1);
        Loop interpreter = interpreted(circuit);
        for (Layout layout : Layout.values()) {
            if (!Arrays.equals(loop.stepSample(layout), interpreter.stepSample(layout))) {
                throw new IllegalStateException("it gave wrong cells");
            }
        }
        return loop;
    }

    /** Steps a short strip of arbitrary cells, and returns the words that were stepped. */
    private long[] stepSample(Layout layout) {
        int words = 3 * Layout.FOLDED.stride;
        StripKernel kernel = new StripKernel(words);
        long[] cells = kernel.newStrip();
        long[] next = kernel.newStrip();
        for (int i = 0; i < words; i++) {
            cells[i] = (i + 1) * Hashing.GOLDEN;
        }
        kernel.step(this, layout, cells, next, words, -1);
        return Arrays.copyOfRange(next, layout.stride, words - layout.stride);
    }

    /**
     * Returns the arrays in {@code some}, followed by the working arrays that this loop needs, each {@code words} long.
     */
    long[][] withWorkingSpace(long[][] some, int words) {
        long[][] all = Arrays.copyOf(some, arrays);
        for (int i = some.length; i < arrays; i++) {
            all[i] = new long[words];
        }
        return all;
    }

    void run(Layout layout, long[][] arrays, int words) {
        int stride = layout.stride;
        layout.joinEnds(arrays[CELLS], words);
        if (form.readsShiftedStrips(layout)) {
            System.arraycopy(arrays[CELLS], 0, arrays[ABOVE], stride, words - 2 * stride);
            System.arraycopy(arrays[CELLS], 2 * stride, arrays[BELOW], stride, words - 2 * stride);
        }
        (layout == Layout.STRAIGHT ? straight : folded).accept(arrays, words - stride);
    }
}
