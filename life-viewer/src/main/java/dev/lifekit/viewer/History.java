package dev.lifekit.viewer;

import dev.lifekit.io.PatternFile;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * The saved states that let the user step back and undo edits. Life cannot be run backwards, so to step back we run
 * forwards again from an earlier <em>checkpoint</em>. One is saved whenever stepping has used a set amount of computing
 * time, which limits how long that rerun takes. A large board is slow to copy, so it is saved less often.
 */
final class History {
    /** The most snapshots that are kept for undo and stepping back. Each can take megabytes. */
    private static final int MOST_SAVED_STATES = 50;

    private static final long NANOS_BETWEEN_CHECKPOINTS = 100_000_000;

    /**
     * Stepping must run this many times as long as the last snapshot took, before the next checkpoint is saved. So
     * checkpoints for stepping back take only about 2% of the time.
     */
    private static final int STEPPING_PER_SNAPSHOT = 50;

    /**
     * An earlier state. It is either the state just before an edit (kept to undo the edit), or a checkpoint from which
     * later states are reached by stepping.
     *
     * @param start the pattern that the Reset action would have restored at that time
     */
    record SavedState(Version version, Version start, boolean isUndo) {}

    /**
     * A pattern, with a number that identifies the user's latest edit of it. Mouse strokes and placed patterns are
     * numbered from 1. {@code drawing} is 0 if the pattern has had no such edit.
     */
    record Version(PatternFile scene, int drawing) {}

    private final Deque<SavedState> savedStates = new ArrayDeque<>();
    private long nanosSinceCheckpoint;
    private long nanosPerSnapshot;

    /** Tells whether the last change was an edit, with no step after it. */
    boolean endsWithEdit() {
        return !savedStates.isEmpty() && savedStates.getLast().isUndo();
    }

    boolean needsCheckpoint() {
        return savedStates.isEmpty()
                || endsWithEdit()
                || nanosSinceCheckpoint
                        >= Math.max(NANOS_BETWEEN_CHECKPOINTS, STEPPING_PER_SNAPSHOT * nanosPerSnapshot);
    }

    void addCheckpoint(Version version, Version start) {
        add(new SavedState(version, start, false));
        nanosSinceCheckpoint = 0;
    }

    void addUndo(Version version, Version start) {
        add(new SavedState(version, start, true));
    }

    /**
     * Forgets the states that were saved since the last edit. The caller can then continue that edit, and one undo
     * still reverts all of it.
     */
    void reopenLastEdit() {
        while (!savedStates.isEmpty() && !endsWithEdit()) {
            savedStates.removeLast();
        }
    }

    void setSnapshotTime(long nanos) {
        nanosPerSnapshot = nanos;
    }

    void addStepTime(long nanos) {
        nanosSinceCheckpoint += nanos;
    }

    /**
     * Returns the saved state to restore when the user steps back from {@code generation}. If the last change was an
     * edit, this removes and returns the state before that edit. Otherwise it returns the latest state from an earlier
     * generation.
     */
    Optional<SavedState> backFrom(BigInteger generation) {
        while (!savedStates.isEmpty()
                && !endsWithEdit()
                && savedStates.getLast().version().scene().exactGeneration().compareTo(generation) >= 0) {
            savedStates.removeLast();
        }
        return Optional.ofNullable(endsWithEdit() ? savedStates.removeLast() : savedStates.peekLast());
    }

    private void add(SavedState saved) {
        if (savedStates.size() == MOST_SAVED_STATES) {
            savedStates.removeFirst();
        }
        savedStates.addLast(saved);
    }
}
