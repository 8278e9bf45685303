package dev.lifekit.internal.rule;

/** Conway's rule on one word of cells, for engines whose pieces are too small for a kernel's loop to get going. */
public final class ConwayWords {
    public static final TruthTable TABLE = new TruthTable(block ->
            Integer.bitCount(block) == 3 || (Integer.bitCount(block) == 4 && (block & Neighbourhood.CENTRE) != 0));

    private ConwayWords() {}

    /** Given the sum of each column of three: a cell lives if its block of nine holds 3, or holds 4 and it is one. */
    public static long next(long cells, long ones, long twos) {
        long oneBeside = (ones << 1) ^ (ones >>> 1);
        long odd = oneBeside ^ ones;
        long carry = ((ones << 1) & (ones >>> 1)) | (oneBeside & ones);
        long twoBeside = (twos << 1) ^ (twos >>> 1);
        long two = twoBeside ^ twos;
        long four = ((twos << 1) & (twos >>> 1)) | (twoBeside & twos);
        long twoToFive = four ^ (carry | two);
        return twoToFive & ~(odd ^ carry ^ two) & (odd | cells);
    }
}
