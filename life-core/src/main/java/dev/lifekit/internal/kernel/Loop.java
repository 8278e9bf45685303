package dev.lifekit.internal.kernel;

import dev.lifekit.internal.support.Hashing;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;

/**
 * A circuit made ready to run along a strip of either {@link Layout}. It has no state, so any thread may run it.
 *
 * <p>A body takes the arrays numbered below, and an end. It steps the words from its layout's stride to {@code end - 1}, at
 * least one, and maybe up to a vector's length more.
 *
 * @param arrays how many arrays a body needs; those after {@link #BELOW} are its working space
 */
record Loop(Form form, ObjIntConsumer<Object[]> straight, ObjIntConsumer<Object[]> folded, int arrays) {
    /** The strip to read. */
    static final int CELLS = 0;

    /** The strip to write. */
    static final int NEXT = 1;

    /** Its first word holds the bits of each result that may be set. */
    static final int KEEP = 2;

    /** The cells moved down by one row, for the loops that want them. */
    static final int ABOVE = 3;

    /** Likewise, moved up. */
    static final int BELOW = 4;

    /** The ways to run a circuit, slowest first. */
    enum Form {
        INTERPRETED,
        PLAIN,
        VECTOR;

        boolean readsCopies(Layout layout) {
            return this == INTERPRETED || (this == PLAIN && layout == Layout.STRAIGHT);
        }
    }

    static Loop interpreted(List<Gate> circuit) {
        Interpreter interpreter = new Interpreter(circuit);
        return new Loop(Form.INTERPRETED, interpreter, interpreter, interpreter.arrays());
    }

    /**
     * Generates a loop of the form {@code PLAIN} or {@code VECTOR}, and tries it.
     *
     * @throws ReflectiveOperationException if this runtime cannot define classes
     * @throws LinkageError if the loop uses something that this JDK has changed
     * @throws RuntimeException if it cannot be written, or gives wrong cells
     */
    static Loop generated(List<Gate> circuit, Form form) throws ReflectiveOperationException {
        Loop loop = new Loop(
                form,
                new LoopCompiler(form, Layout.STRAIGHT).compile(circuit),
                new LoopCompiler(form, Layout.FOLDED).compile(circuit),
                BELOW + 1);
        Loop judge = interpreted(circuit);
        for (Layout layout : Layout.values()) {
            if (!Arrays.equals(loop.stepSample(layout), judge.stepSample(layout))) {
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

    /** Returns some arrays with as many more as this loop needs, each of so many words. */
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
        if (form.readsCopies(layout)) {
            System.arraycopy(arrays[CELLS], 0, arrays[ABOVE], stride, words - 2 * stride);
            System.arraycopy(arrays[CELLS], 2 * stride, arrays[BELOW], stride, words - 2 * stride);
        }
        (layout == Layout.STRAIGHT ? straight : folded).accept(arrays, words - stride);
    }
}
