package dev.lifekit.cli.viewer;

import dev.lifekit.io.PatternFile;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * The way back. Life cannot be run backwards, but it can be run again: the generation before this one is a checkpoint plus
 * some steps. Checkpoints are spaced by the time that the steps took, so going back is always quick, and a small pattern
 * can go all the way. A large board takes many frames to copy, so its checkpoints are rarer still.
 */
final class History {
    /** Each holds a snapshot, which for a large soup is megabytes. */
    private static final int MOST_MARKS = 50;

    private static final long NANOS_BETWEEN_CHECKPOINTS = 100_000_000;

    /** Stepping gets at least this many times as long as the snapshots for checkpoints do. */
    private static final int STEPPING_PER_SNAPSHOT = 50;

    /**
     * An earlier state: either one that an edit replaced, or a checkpoint from which steps alone lead on.
     *
     * @param start where reset led at the time
     */
    record Mark(PatternFile scene, PatternFile start, boolean isUndo) {}

    private final Deque<Mark> marks = new ArrayDeque<>();
    private long nanosSinceCheckpoint;
    private long nanosPerSnapshot;

    /** Tells whether the last change was an edit, with no step after it. */
    boolean endsWithEdit() {
        return !marks.isEmpty() && marks.getLast().isUndo();
    }

    boolean needsCheckpoint() {
        return marks.isEmpty()
                || endsWithEdit()
                || nanosSinceCheckpoint
                        >= Math.max(NANOS_BETWEEN_CHECKPOINTS, STEPPING_PER_SNAPSHOT * nanosPerSnapshot);
    }

    void addCheckpoint(PatternFile scene, PatternFile start) {
        add(new Mark(scene, start, false));
        nanosSinceCheckpoint = 0;
    }

    void addUndo(PatternFile scene, PatternFile start) {
        add(new Mark(scene, start, true));
    }

    void setSnapshotTime(long nanos) {
        nanosPerSnapshot = nanos;
    }

    void addStepTime(long nanos) {
        nanosSinceCheckpoint += nanos;
    }

    /** Returns where going back from {@code generation} starts. An undo is used up by this, while a checkpoint stays. */
    Optional<Mark> backFrom(BigInteger generation) {
        while (!marks.isEmpty()
                && !endsWithEdit()
                && marks.getLast().scene().exactGeneration().compareTo(generation) >= 0) {
            marks.removeLast();
        }
        return Optional.ofNullable(endsWithEdit() ? marks.removeLast() : marks.peekLast());
    }

    private void add(Mark mark) {
        if (marks.size() == MOST_MARKS) {
            marks.removeFirst();
        }
        marks.addLast(mark);
    }
}
