package dev.lifekit.io.internal.cells;

import dev.lifekit.Bounds;
import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.io.internal.content.FileContent;
import java.math.BigInteger;

/** How much a file may hold. Writers keep to the same limits as readers, so that what is written can be read. */
public final class FileLimits {
    /**
     * The most 16x16 leaves that a file may fill, in any format but macrocell. It is enough for a full 65,536x65,536
     * board.
     */
    public static final int MOST_LEAVES = 1 << 24;

    public static final int MOST_NODES = 1 << 30;

    /**
     * The most digits in a generation number. There is a limit because parsing a number takes time quadratic in its
     * digits, and Golly misreads a very long line.
     */
    public static final int MOST_GENERATION_DIGITS = 5_000;

    public static final String TOO_MANY_LEAVES = "the cells fill more than the limit of 2^24 squares of 16x16";
    public static final String TOO_MANY_NODES = "there are more nodes than the limit of 2^30";
    public static final String TOO_MANY_DIGITS = "the generation has more digits than the limit of 5,000";

    private FileLimits() {}

    public static void requireOnBoard(FileContent file) {
        if (!isOnBoard(file.pattern(), file.topology())) {
            throw new IllegalArgumentException(
                    "Cannot write a pattern with cells outside " + file.topology() + ", which starts at (0, 0)");
        }
    }

    public static boolean isOnBoard(Pattern pattern, Topology topology) {
        return topology.isPlane()
                || Internals.treeOf(pattern)
                        .bounds()
                        .filter(topology.bounds()::contains)
                        .isPresent();
    }

    /**
     * Returns the bounding box of cells that are to be written one by one. It throws if there are too many of them, or
     * if they lie outside the coordinate range.
     */
    public static Bounds requireListable(Quadtree cells) {
        String advice = "; write it as macrocell (.mc)";
        if (cells.leafCount() > MOST_LEAVES) {
            throw refusal(TOO_MANY_LEAVES + advice);
        }
        return cells.bounds().orElseThrow(() -> refusal("it reaches past the coordinate limit of 2^61" + advice));
    }

    public static String digitsOf(BigInteger generation) {
        String digits = generation.toString();
        if (digits.length() > MOST_GENERATION_DIGITS) {
            throw refusal(TOO_MANY_DIGITS);
        }
        return digits;
    }

    public static LimitExceededException refusal(String cause) {
        return new LimitExceededException("Cannot write the pattern: " + cause);
    }
}
