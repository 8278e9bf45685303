package dev.lifekit.internal.kernel;

import static dev.lifekit.internal.kernel.LoopClassFile.INDEX;

/**
 * The plain kernel: a loop over {@code long}s, of this form.
 *
 * <pre>{@code
 * for (int i = 1; i < end; i++) {
 *     long odd = above[i] ^ below[i];
 *     ...
 *     next[i] = result & keep;
 * }
 * }</pre>
 *
 * <p>HotSpot turns such a loop into vector instructions by itself, but only if it uses every array at the same index. So
 * the rows above and below come from shifted copies of the strip.
 *
 * <p>JDK 17 gives up beyond about 24 gates, which leaves most rules but Conway's scalar. Cutting their loops short enough
 * gains up to twofold there, but erratically, and loses as much on later JDKs.
 */
final class PlainCompiler extends LoopCompiler {
    @Override
    int lanes() {
        return 1;
    }

    @Override
    void read(int dy) {
        out.emit(Opcode.ALOAD, dy < 0 ? LoopClassFile.ABOVE : dy > 0 ? LoopClassFile.BELOW : LoopClassFile.CELLS);
        out.emit(Opcode.ILOAD, INDEX);
        out.emit(Opcode.LALOAD);
    }

    @Override
    void compute(Gate.Kind kind, int first, int second) {
        out.emit(Opcode.LLOAD, first);
        switch (kind) {
            case FROM_WEST, FROM_EAST -> out.emit(Opcode.ICONST_1);
            case NOT -> {
                out.emit(Opcode.ICONST_M1);
                out.emit(Opcode.I2L);
            }
            default -> out.emit(Opcode.LLOAD, second);
        }
        out.emit(
                switch (kind) {
                    case FROM_WEST -> Opcode.LSHL;
                    case FROM_EAST -> Opcode.LUSHR;
                    case AND -> Opcode.LAND;
                    case OR -> Opcode.LOR;
                    default -> Opcode.LXOR;
                });
    }

    @Override
    Opcode store() {
        return Opcode.LSTORE;
    }

    @Override
    void write(int signal) {
        out.emit(Opcode.ALOAD, LoopClassFile.NEXT);
        out.emit(Opcode.ILOAD, INDEX);
        out.emit(Opcode.LLOAD, signal);
        out.emit(Opcode.LLOAD, LoopClassFile.KEEP);
        out.emit(Opcode.LAND);
        out.emit(Opcode.LASTORE);
    }
}
