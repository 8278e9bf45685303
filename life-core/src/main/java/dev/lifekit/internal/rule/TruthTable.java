package dev.lifekit.internal.rule;

import dev.lifekit.internal.support.Hashing;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One boolean for each 3x3 block, numbered as in {@link Neighbourhood}. It can also be seen as the set of blocks for
 * which it is true.
 */
public final class TruthTable {
    private static final int WORDS = Neighbourhood.BLOCKS / Long.SIZE;

    public static final TruthTable NONE = new TruthTable(new long[WORDS]);
    public static final TruthTable ALL = NONE.not();

    private final long[] bits;

    private TruthTable(long[] bits) {
        this.bits = bits;
    }

    public TruthTable(IntPredicate answers) {
        this(new long[WORDS]);
        for (int block = 0; block < Neighbourhood.BLOCKS; block++) {
            bits[block >> 6] |= answers.test(block) ? 1L << block : 0;
        }
    }

    public boolean get(int block) {
        return ((bits[block >> 6] >>> block) & 1) != 0;
    }

    public TruthTable and(TruthTable other) {
        long[] result = new long[WORDS];
        for (int i = 0; i < WORDS; i++) {
            result[i] = bits[i] & other.bits[i];
        }
        return new TruthTable(result);
    }

    public TruthTable xor(TruthTable other) {
        long[] result = new long[WORDS];
        for (int i = 0; i < WORDS; i++) {
            result[i] = bits[i] ^ other.bits[i];
        }
        return new TruthTable(result);
    }

    public TruthTable not() {
        long[] result = new long[WORDS];
        for (int i = 0; i < WORDS; i++) {
            result[i] = ~bits[i];
        }
        return new TruthTable(result);
    }

    public TruthTable or(TruthTable other) {
        return xor(other.andNot(this));
    }

    public TruthTable andNot(TruthTable other) {
        return xor(and(other));
    }

    public boolean isEmpty() {
        return !meets(this);
    }

    public boolean meets(TruthTable other) {
        return meetsBoth(other, other);
    }

    /** Whether there is a 3x3 block for which all three tables are true: this one, {@code first} and {@code second}. */
    public boolean meetsBoth(TruthTable first, TruthTable second) {
        for (int i = 0; i < WORDS; i++) {
            if ((bits[i] & first.bits[i] & second.bits[i]) != 0) {
                return true;
            }
        }
        return false;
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
