package dev.lifekit.internal.rule;

/**
 * The letters o, m and p, which name the arrangements of live cells among six hexagonal neighbours, as chemists do:
 * ortho, meta and para.
 */
final class HexagonalLetters {
    /** The six hexagonal neighbours in clockwise order (N, E, SE, S, W and NW), each as its bit in a 3x3 block. */
    private static final int[] RING = {128, 8, 1, 2, 32, 256};

    private static final int WHOLE_RING = 0b111111;

    private HexagonalLetters() {}

    static String letters(int count) {
        return count >= 2 && count <= 4 ? "mop" : "";
    }

    static char letterOf(int block) {
        int ring = 0;
        for (int cell : RING) {
            ring = 2 * ring + Integer.signum(block & cell);
        }
        if (letters(Integer.bitCount(ring)).isEmpty()) {
            return Hensel.NONE;
        }
        // An arrangement of four live neighbours has the same letter as the arrangement of its two dead ones.
        int named = Integer.bitCount(ring) == 4 ? ring ^ WHOLE_RING : ring;
        for (int turn = 0; turn < RING.length; turn++) {
            int turned = (named << turn | named >> (RING.length - turn)) & WHOLE_RING;
            if (turned == 0b11 || turned == 0b111) {
                return 'o';
            }
            if (turned == 0b1001 || turned == 0b10101) {
                return 'p';
            }
        }
        return 'm';
    }
}
