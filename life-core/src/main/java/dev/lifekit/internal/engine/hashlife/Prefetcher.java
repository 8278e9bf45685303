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

    void list(int i, int page, int offset) {
        pages[i] = page;
        offsets[i] = offset;
    }

    void listBranch(int i, int branch) {
        list(i, branch >>> Shelf.SLOT_BITS, Arena.branchStart(branch));
    }

    void listLeaf(int i, int leaf) {
        list(i, -leaf >>> Shelf.SLOT_BITS, Arena.leafStart(-leaf));
    }

    int page(int i) {
        return pages[i];
    }

    int offset(int i) {
        return offsets[i];
    }

    /** Reads buckets of the index, which usually has one shard. */
    void fetch(int[][] shards, int count) {
        int read = 0;
        if (shards.length == 1) {
            for (int i = 0; i < count; i++) {
                read += shards[0][offsets[i]];
            }
        } else {
            for (int i = 0; i < count; i++) {
                read += shards[pages[i]][offsets[i]];
            }
        }
        sum = read;
    }

    /** Reads both ends of each node, since it may lie across two cache lines. */
    void fetch(Shelf shelf, int count) {
        long[][] table = shelf.pages();
        int last = shelf.width - 1;
        long read = 0;
        for (int i = 0; i < count; i++) {
            long[] page = table[pages[i]];
            read += page[offsets[i]] + page[offsets[i] + last];
        }
        sum = read;
    }
}
