package dev.lifekit.internal.kernel;

import java.util.List;

/** A loop, and what it needs in order to run. */
record Routine(Form form, Loop loop, int spareArrays) {
    /** The ways to run a circuit, slowest first. */
    enum Form {
        INTERPRETED,
        PLAIN,
        VECTOR
    }

    static Routine of(List<Gate> circuit, Form form) {
        if (form == Form.INTERPRETED) {
            Interpreter interpreter = new Interpreter(circuit);
            return new Routine(form, interpreter, interpreter.spareArrays());
        }
        LoopCompiler compiler = form == Form.VECTOR ? new VectorCompiler() : new PlainCompiler();
        return new Routine(form, compiler.compile(circuit), Loop.BELOW + 1);
    }

    void run(long[] cells, long[] next, long[][] spare, int end, long keep) {
        if (form != Form.VECTOR) {
            System.arraycopy(cells, 0, spare[Loop.ABOVE], 1, end - 1);
            System.arraycopy(cells, 2, spare[Loop.BELOW], 1, end - 1);
        }
        loop.run(cells, next, spare, end, keep);
    }
}
