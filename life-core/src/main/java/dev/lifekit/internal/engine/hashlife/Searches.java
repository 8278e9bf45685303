package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

/**
 * Branches to be found or added together. A search waits for memory twice, for its slot and then for its node. Here each
 * of those is a pass over all the searches in which nothing depends on what is read, so the waits overlap.
 */
final class Searches {
    private final Arena arena;
    private final NodeIndex index;
    private long[] uppers = {};
    private long[] lowers = {};
    private long[] hashes = {};
    private int[] places = {};
    private int[] guesses = {};
    private int[] answers = {};
    private int size;

    Searches(NodeStore store) {
        arena = store.arena();
        index = store.index();
    }

    /** Prepares for at most {@code most} searches, whose branches are to be put in {@code destination}. */
    void begin(int most, int[] destination) {
        if (places.length < most) {
            uppers = new long[2 * most];
            lowers = new long[2 * most];
            hashes = new long[2 * most];
            places = new int[2 * most];
            guesses = new int[2 * most];
        }
        answers = destination;
        size = 0;
    }

    /** Asks for a branch. What was at {@code place} is lost at once. */
    void add(long upper, long lower, int place) {
        answers[place] = EMPTY;
        uppers[size] = upper;
        lowers[size] = lower;
        places[size] = place;
        size += Arena.oneUnlessZero(upper | lower); // an empty square needs no search
    }

    /** Puts every branch in its place. The arena must have room. */
    void finish() {
        for (int i = 0; i < size; i++) {
            hashes[i] = NodeIndex.hash(uppers[i], lowers[i]);
        }
        index.guess(hashes, size, guesses);
        for (int i = 0, doubts = confirm(); i < doubts; i++) {
            int search = guesses[i];
            answers[places[search]] = index.branch(uppers[search], lowers[search]);
        }
    }

    /** Answers with the guesses, writes the numbers of the wrong ones over them, and returns how many those are. */
    private int confirm() {
        int wrong = 0;
        for (int i = 0; i < size; i++) {
            int guess = guesses[i];
            answers[places[i]] = guess;
            guesses[wrong] = i;
            wrong += Arena.oneUnlessZero((arena.north(guess) ^ uppers[i]) | (arena.south(guess) ^ lowers[i]));
        }
        return wrong;
    }
}
