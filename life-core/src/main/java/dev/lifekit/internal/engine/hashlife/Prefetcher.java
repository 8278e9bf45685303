package dev.lifekit.internal.engine.hashlife;

/**
 * Brings nodes into the processor's cache shortly before they are needed. Java has no prefetch instruction, so it
 * simply reads them. While one read waits for memory, the processor runs about 200 instructions ahead and starts any
 * other reads that it finds there. A shorter loop therefore overlaps more reads. So the addresses are worked out first,
 * in {@link #list}, and the loop in {@link #fetch} only reads.
 */
final class Prefetcher {
    static final int BYTES_PER_PLACE = 2 * Integer.BYTES;

    private final int[] pages;
    private final int[] offsets;

    // The sum of the words that were prefetched. Storing it stops the JIT from removing the reads.
    @SuppressWarnings("UnusedVariable")
    private long sum;

    Prefetcher(int most) {
        pages = new int[most];
        offsets = new int[most];
    }

    /** Records the address of a branch or a leaf as entry {@code i} of the list to prefetch. */
    void list(int i, NodePool pool, int node) {
        int number = Math.abs(node);
        pages[i] = number >>> NodePool.SLOT_BITS;
        offsets[i] = pool.width * (number & NodePool.SLOT_MASK);
    }

    void listBranch(int i, int branch) {
        pages[i] = branch >>> NodePool.SLOT_BITS;
        offsets[i] = Arena.branchStart(branch);
    }

    int page(int i) {
        return pages[i];
    }

    int offset(int i) {
        return offsets[i];
    }

    /** Stores the sum of prefetching reads that were made elsewhere, so that the JIT does not remove them. */
    void keep(int read) {
        sum = read;
    }

    /**
     * Prefetches the listed nodes. It reads the first and the last word of each, since a node may lie across two cache
     * lines.
     */
    void fetch(NodePool pool, int from, int to) {
        long[][] table = pool.pages();
        int last = pool.width - 1;
        long read = 0;
        for (int i = from; i < to; i++) {
            long[] page = table[pages[i]];
            read += page[offsets[i]] + page[offsets[i] + last];
        }
        sum = read;
    }
}
