package dev.lifekit.internal.rule;

/**
 * Applies Conway's rule to one word of 64 cells. It is for engines that step so few words at a time that calling a
 * kernel would cost more than it saves.
 */
public final class ConwayWords {
    public static final TruthTable TABLE = new TruthTable(block ->
            Integer.bitCount(block) == 3 || (Integer.bitCount(block) == 4 && (block & Neighbourhood.CENTRE) != 0));

    private ConwayWords() {}

    /**
     * Returns the next generation of {@code cells}. For each cell, the caller counts the live cells in its column of
     * three (above, itself and below), and passes bit 0 of the count in {@code ones} and bit 1 in {@code twos}. A cell
     * is alive next if its 3x3 block has three live cells, or if it is alive now and the block has four.
     */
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
