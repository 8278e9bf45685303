package dev.lifekit.internal.rule;

import dev.lifekit.internal.support.Hashing;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A yes or no for each 3x3 block, numbered as in {@link Neighbourhood}. */
public final class TruthTable {
    private final long[] bits = new long[Neighbourhood.BLOCKS / Long.SIZE];

    public TruthTable(IntPredicate answers) {
        for (int block = 0; block < Neighbourhood.BLOCKS; block++) {
            bits[block >> 6] |= answers.test(block) ? 1L << block : 0;
        }
    }

    public boolean get(int block) {
        return ((bits[block >> 6] >>> block) & 1) != 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TruthTable that && Arrays.equals(bits, that.bits);
    }

    @Override
    public int hashCode() {
        long hash = 0;
        for (long word : bits) {
            hash = Hashing.fold(hash, word);
        }
        return (int) hash;
    }
}
