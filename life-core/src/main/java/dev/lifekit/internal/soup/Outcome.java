package dev.lifekit.internal.soup;

import java.util.List;

/**
 * What became of one soup.
 *
 * @param objects the apgcode of each object that it left
 * @param lifespan the generations that it took to settle, or {@link #UNMEASURED}
 */
record Outcome(long soup, Fate fate, List<String> objects, long lifespan) {
    /** The soup did not settle, or did so too soon to be among the longest-lived. */
    static final long UNMEASURED = -1;

    enum Fate {
        SETTLED,
        UNDECIDED
    }
}
