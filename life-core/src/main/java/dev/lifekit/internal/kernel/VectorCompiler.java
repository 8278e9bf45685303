package dev.lifekit.internal.kernel;

import static dev.lifekit.internal.kernel.LoopClassFile.INDEX;

/**
 * The vector kernel: a loop over the Vector API's {@code LongVector}, each lane a row of the strip, of this form.
 *
 * <pre>{@code
 * for (int i = 1; i < end; i += SPECIES_PREFERRED.length()) {
 *     LongVector above = LongVector.fromArray(SPECIES_PREFERRED, cells, i - 1);
 *     LongVector below = LongVector.fromArray(SPECIES_PREFERRED, cells, i + 1);
 *     LongVector odd = above.lanewise(XOR, below);
 *     ...
 *     result.lanewise(AND, keep).intoArray(next, i);
 * }
 * }</pre>
 *
 * <p>The incubating API is named only in these strings, so nothing needs it to compile or to load.
 */
final class VectorCompiler extends LoopCompiler {
    private static final String API = "jdk/incubator/vector/";
    private static final String VECTOR = API + "LongVector";
    private static final String SPECIES = "L" + API + "VectorSpecies;";
    private static final String OPERATORS = API + "VectorOperators";
    private static final String RETURNS_VECTOR = ")L" + VECTOR + ";";

    @Override
    int lanes() {
        return VectorSupport.LANES;
    }

    @Override
    void read(int dy) {
        out.getStatic(VECTOR, "SPECIES_PREFERRED", SPECIES);
        out.emit(Opcode.ALOAD, LoopClassFile.CELLS);
        out.emit(Opcode.ILOAD, INDEX);
        out.emit(Opcode.BIPUSH, dy);
        out.emit(Opcode.IADD);
        out.invoke(Opcode.INVOKESTATIC, VECTOR, "fromArray", "(" + SPECIES + "[JI" + RETURNS_VECTOR);
    }

    @Override
    void compute(Gate.Kind kind, int first, int second) {
        out.emit(Opcode.ALOAD, first);
        switch (kind) {
            case FROM_WEST, FROM_EAST -> {
                operator(kind == Gate.Kind.FROM_WEST ? "LSHL" : "LSHR", "Binary");
                out.emit(Opcode.LCONST_1);
                lanewise("J");
            }
            case NOT -> {
                operator("XOR", "Associative");
                out.emit(Opcode.ICONST_M1);
                out.emit(Opcode.I2L);
                lanewise("J");
            }
            default -> {
                operator(kind.name(), "Associative");
                out.emit(Opcode.ALOAD, second);
                lanewise("L" + API + "Vector;");
            }
        }
    }

    @Override
    Opcode store() {
        return Opcode.ASTORE;
    }

    @Override
    void write(int signal) {
        out.emit(Opcode.ALOAD, signal);
        operator("AND", "Associative");
        out.emit(Opcode.LLOAD, LoopClassFile.KEEP);
        lanewise("J");
        out.emit(Opcode.ALOAD, LoopClassFile.NEXT);
        out.emit(Opcode.ILOAD, INDEX);
        out.invoke(Opcode.INVOKEVIRTUAL, VECTOR, "intoArray", "([JI)V");
    }

    private void operator(String name, String type) {
        out.getStatic(OPERATORS, name, "L" + OPERATORS + "$" + type + ";");
    }

    private void lanewise(String operand) {
        out.invoke(Opcode.INVOKEVIRTUAL, VECTOR, "lanewise", "(L" + OPERATORS + "$Binary;" + operand + RETURNS_VECTOR);
    }
}
