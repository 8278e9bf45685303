package dev.lifekit.internal.engine.patch.board;

/**
 * Divides the width or height of a board into nearly equal pieces, one for each column or row of patches. Because they
 * are nearly equal, the last patch is never too thin to fill its neighbour's margin.
 */
final class Partition {
    private final int length;
    private final int[] starts;

    /**
     * 2^32 divided by the average width (or height) of a patch. Multiplying a position by it finds the patch much
     * faster than dividing does.
     */
    private final long piecesPerCell;

    Partition(int length, int longestPiece) {
        this.length = length;
        int count = count(length, longestPiece);
        piecesPerCell = ((long) count << Integer.SIZE) / length;
        starts = new int[count + 1];
        for (int piece = 0; piece <= count; piece++) {
            starts[piece] = (int) (((long) piece * length + count - 1) / count);
        }
    }

    static int count(int length, int longestPiece) {
        return (length - 1) / longestPiece + 1;
    }

    int count() {
        return starts.length - 1;
    }

    int start(int piece) {
        return starts[piece];
    }

    /** Returns the width of a column of patches, or the height of a row of them. None is larger than the first. */
    int size(int piece) {
        return starts[piece + 1] - starts[piece];
    }

    /**
     * Returns the number of the column (or row) of patches that holds the x (or y) {@code position}. For a position off
     * the board, it returns the nearest.
     */
    int pieceOf(long position) {
        long nearest = position < 0 ? 0 : position >= length ? length - 1 : position;
        // The multiplication rounds down, so this estimate may be one too low.
        int piece = (int) ((nearest * piecesPerCell) >>> Integer.SIZE);
        return nearest < starts[piece + 1] ? piece : piece + 1;
    }

    long nextStart(long position) {
        int piece = pieceOf(position);
        return isEnd(piece, 1) ? Long.MAX_VALUE : starts[piece + 1];
    }

    /**
     * Returns the next column (or row) of patches for a direction of 1, or the previous one for -1. It wraps around at
     * both ends.
     */
    int beside(int piece, int direction) {
        int other = piece + direction;
        return other < 0 ? count() - 1 : other == count() ? 0 : other;
    }

    boolean isEnd(int piece, int direction) {
        return piece + direction < 0 || piece + direction == count();
    }
}
