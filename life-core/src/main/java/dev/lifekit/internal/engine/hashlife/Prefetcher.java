package dev.lifekit.internal.engine.hashlife;

/**
 * A list of places in paged arrays that are about to be wanted. Java has no prefetch, so they are brought into the cache by reading
 * them. While a read waits, the processor runs some 200 instructions ahead, and overlaps the reads that it meets there. So the
 * shorter the loop, the more of them overlap, and all arithmetic is done when a place is listed.
 */
final class Prefetcher {
    static final int BYTES_PER_PLACE = 2 * Integer.BYTES;

    private final int[] pages;
    private final int[] offsets;

    @SuppressWarnings("UnusedVariable") // written so that the JIT keeps the reads
    private long sum;

    Prefetcher(int most) {
        pages = new int[most];
        offsets = new int[most];
    }

    /** Lists a node of either shelf. */
    void list(int i, Shelf shelf, int node) {
        int number = Math.abs(node);
        pages[i] = number >>> Shelf.SLOT_BITS;
        offsets[i] = shelf.width * (number & Shelf.SLOT_MASK);
    }

    void listBranch(int i, int branch) {
        pages[i] = branch >>> Shelf.SLOT_BITS;
        offsets[i] = Arena.branchStart(branch);
    }

    int page(int i) {
        return pages[i];
    }

    int offset(int i) {
        return offsets[i];
    }

    /** Takes the sum of reads that were made elsewhere for the same purpose. */
    void keep(int read) {
        sum = read;
    }

    /** Reads both ends of each node, since it may lie across two cache lines. */
    void fetch(Shelf shelf, int from, int to) {
        long[][] table = shelf.pages();
        int last = shelf.width - 1;
        long read = 0;
        for (int i = from; i < to; i++) {
            long[] page = table[pages[i]];
            read += page[offsets[i]] + page[offsets[i] + last];
        }
        sum = read;
    }
}
