package dev.lifekit.internal.rule.range;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The neighbourhood of a long-range rule, as a weight for each cell of a square. A live cell adds its weight to the sum
 * of the cell at the centre.
 */
public final class Weights {
    private final int range;
    private final @Nullable NamedNeighbourhood shape;
    private final byte[] listed; // the weights, row by row; empty if shape is not null

    private Weights(int range, @Nullable NamedNeighbourhood shape, byte[] listed) {
        this.range = range;
        this.shape = shape;
        this.listed = listed;
    }

    /**
     * Parses the neighbourhood field of a rule, which is the text after its N, in upper case. That is the character of
     * a {@link NamedNeighbourhood}, or {@code @} and a bit mask, or {@code W} and a list of weights.
     */
    static Weights parse(int range, String text) {
        if (text.startsWith("@") || text.startsWith("W")) {
            if (text.contains(",")) {
                throw new IllegalArgumentException("weights for each state are not supported");
            }
            // A final H is ignored, because it only asks for a hexagonal display.
            String digits = text.substring(1, text.length() - (text.endsWith("H") ? 1 : 0));
            return simplest(range, text.startsWith("@") ? mask(range, digits) : weighted(range, digits));
        }
        for (NamedNeighbourhood shape : NamedNeighbourhood.values()) {
            if (text.equals(String.valueOf(shape.letter))) {
                return simplest(range, (dx, dy) -> shape.weight(range, dx, dy));
            }
        }
        throw new IllegalArgumentException(
                "N is followed by one of M N C 2 B D + X * # H A 3 G, or by @ or W and hex digits");
    }

    private static IntBinaryOperator mask(int range, String digits) {
        int side = 2 * range + 1;
        requireHex(digits, digits.length() == range * (range + 1), "N@", String.valueOf(range * (range + 1)));
        return (dx, dy) -> {
            int place = (dy + range) * side + dx + range;
            int bit = place > side * side / 2 ? place - 1 : place;
            return dx == 0 && dy == 0 ? 0 : Character.digit(digits.charAt(bit / 4), 16) >> (3 - bit % 4) & 1;
        };
    }

    private static IntBinaryOperator weighted(int range, String digits) {
        int side = 2 * range + 1;
        int width = digits.length() == 2 * side * side ? 2 : 1;
        requireHex(digits, digits.length() == width * side * side, "NW", side * side + " or " + 2 * side * side);
        int sign = 1 << (4 * width - 1);
        return (dx, dy) -> {
            int at = ((dy + range) * side + dx + range) * width;
            int bits = Integer.parseInt(digits.substring(at, at + width), 16);
            return bits < sign ? bits : sign - bits;
        };
    }

    private static void requireHex(String digits, boolean rightLength, String prefix, String lengths) {
        if (!rightLength || !digits.matches("[0-9A-F]*")) {
            throw new IllegalArgumentException(
                    "at this range " + prefix + " is followed by " + lengths + " hex digits");
        }
    }

    /**
     * Returns the neighbourhood that {@code weight} describes, with its range reduced until the outermost ring has a
     * weight that is not 0, or the range is 1. If possible it is stored as a {@link NamedNeighbourhood}, the first that
     * fits, and not as a list of weights.
     */
    private static Weights simplest(int givenRange, IntBinaryOperator weight) {
        int range = givenRange;
        while (range > 1 && isRingEmpty(range, weight)) {
            range--;
        }
        for (NamedNeighbourhood shape : NamedNeighbourhood.values()) {
            if (fits(shape, range, weight)) {
                return new Weights(range, shape, new byte[0]);
            }
        }
        int side = 2 * range + 1;
        byte[] listed = new byte[side * side];
        for (int place = 0; place < listed.length; place++) {
            listed[place] = (byte) weight.applyAsInt(place % side - range, place / side - range);
        }
        return new Weights(range, null, listed);
    }

    private static boolean isRingEmpty(int ring, IntBinaryOperator weight) {
        int any = 0;
        for (int i = -ring; i <= ring; i++) {
            any |= weight.applyAsInt(i, -ring) | weight.applyAsInt(i, ring);
            any |= weight.applyAsInt(-ring, i) | weight.applyAsInt(ring, i);
        }
        return any == 0;
    }

    private static boolean fits(NamedNeighbourhood shape, int range, IntBinaryOperator weight) {
        for (int dy = -range; dy <= range; dy++) {
            for (int dx = -range; dx <= range; dx++) {
                if (shape.weight(range, dx, dy) != weight.applyAsInt(dx, dy)) {
                    return false;
                }
            }
        }
        return true;
    }

    public int range() {
        return range;
    }

    /** Returns the named neighbourhood that has these weights, or null if there is none. */
    public @Nullable NamedNeighbourhood shape() {
        return shape;
    }

    /** The weight at an offset from the centre, which is 0 beyond the range. */
    public int at(int dx, int dy) {
        if (Math.abs(dx) > range || Math.abs(dy) > range) {
            return 0;
        }
        return shape != null ? shape.weight(range, dx, dy) : listed[(dy + range) * (2 * range + 1) + dx + range];
    }

    public long greatestSum() {
        long sum = 0;
        for (int dy = -range; dy <= range; dy++) {
            for (int dx = -range; dx <= range; dx++) {
                sum += Math.max(0, at(dx, dy));
            }
        }
        return sum;
    }

    /** Returns the weights in the notation that {@link #parse} reads. */
    @Override
    public String toString() {
        if (shape != null) {
            return String.valueOf(shape.letter);
        }
        int centre = listed.length / 2;
        boolean isMask = listed[centre] == 0;
        int sign = 0x8;
        for (byte weight : listed) {
            isMask &= weight == 0 || weight == 1;
            sign = Math.abs(weight) > 7 ? 0x80 : sign;
        }
        StringBuilder text = new StringBuilder(isMask ? "@" : "W");
        if (isMask) {
            for (int bit = 0, digit = 0; bit < listed.length - 1; bit++) {
                digit = (2 * digit + listed[bit < centre ? bit : bit + 1]) & 0xF;
                text.append(bit % 4 == 3 ? Integer.toHexString(digit) : "");
            }
        } else {
            for (byte weight : listed) {
                int bits = weight < 0 ? sign - weight : weight;
                text.append(sign == 0x80 && bits < 0x10 ? "0" : "").append(Integer.toHexString(bits));
            }
        }
        return text.toString().toUpperCase(Locale.ROOT);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Weights that
                && range == that.range
                && shape == that.shape
                && Arrays.equals(listed, that.listed);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * range + (shape == null ? 0 : shape.letter)) + Arrays.hashCode(listed);
    }
}
