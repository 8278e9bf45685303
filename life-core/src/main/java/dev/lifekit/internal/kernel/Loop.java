package dev.lifekit.internal.kernel;

import java.util.List;
import java.util.function.ObjIntConsumer;

/**
 * A circuit made ready to run along a strip. It has no state, so any thread may run it.
 *
 * <p>The body takes the arrays numbered below, and an end. It steps words 1 to {@code end - 1}, at least one, and maybe up
 * to a vector's length more. Its type is the JDK's because a generated class must name nothing of ours: a shrinker such as
 * R8 renames our types, and removes an interface of which it can see only one implementation.
 *
 * @param arrays how many arrays the body needs; those after {@link #BELOW} are its working space
 */
record Loop(Form form, ObjIntConsumer<long[][]> body, int arrays) {
    /** The strip to read. */
    static final int CELLS = 0;

    /** The strip to write. */
    static final int NEXT = 1;

    /** Its first word holds the bits of each result that may be set. */
    static final int KEEP = 2;

    /** The cells moved down by one word, for the loops that want them. */
    static final int ABOVE = 3;

    /** Likewise, moved up. */
    static final int BELOW = 4;

    /** The ways to run a circuit, slowest first. */
    enum Form {
        INTERPRETED,
        PLAIN,
        VECTOR
    }

    static Loop interpreted(List<Gate> circuit) {
        Interpreter interpreter = new Interpreter(circuit);
        return new Loop(Form.INTERPRETED, interpreter, interpreter.arrays());
    }

    /** Generates a loop of the form {@code PLAIN} or {@code VECTOR}, or throws if this runtime cannot define classes. */
    static Loop generated(List<Gate> circuit, Form form) throws ReflectiveOperationException {
        LoopCompiler compiler = form == Form.VECTOR ? new VectorCompiler() : new PlainCompiler();
        return new Loop(form, compiler.compile(circuit), BELOW + 1);
    }

    void run(long[][] arrays, int end) {
        if (form != Form.VECTOR) {
            System.arraycopy(arrays[CELLS], 0, arrays[ABOVE], 1, end - 1);
            System.arraycopy(arrays[CELLS], 2, arrays[BELOW], 1, end - 1);
        }
        body.accept(arrays, end);
    }
}
