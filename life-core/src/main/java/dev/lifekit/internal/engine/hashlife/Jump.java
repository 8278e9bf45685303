package dev.lifekit.internal.engine.hashlife;

/** The jump that is under way, which is 2^exponent generations. It changes only while no helper is at work. */
final class Jump {
    /**
     * Whether and how a jump uses {@link Streams}, which advances ships by moving them instead of stepping their cells.
     */
    enum Kind {
        /** An ordinary HashLife jump, which does not use {@link Streams}. */
        PLAIN(0),

        /**
         * A jump of no generations, which prepares a tree for {@link Streams}. In each square that holds only ships, it
         * separates those that travel in opposite directions (see {@link Overlays}).
         */
        SORT(LABELS_PER_KIND),

        /** A jump that uses {@link Streams} to move ships without stepping their cells. */
        STREAMS(2 * LABELS_PER_KIND);

        private final int firstLabel;

        Kind(int firstLabel) {
            this.firstLabel = firstLabel;
        }
    }

    /**
     * The exponent used for a {@link Kind#SORT} jump, which advances no generations and only separates ships by
     * direction. With a smaller exponent, the recursion would take a shortcut that reads cells straight from leaves.
     * That would fail, because this jump replaces some leaves with another kind of node (see {@link Overlays}).
     */
    static final int SORT_EXPONENT = 4;

    /**
     * A node can remember several answers, such as its results for jumps of different lengths. Each is stored with a
     * number, its <em>label</em>, to tell them apart. Each {@link Kind} of jump has a range of this many labels.
     * Answers that are not results of jumps have labels above those ranges.
     */
    private static final int LABELS_PER_KIND = 1 << 12;

    /**
     * A remembered answer is stored with a label, a number that says what computed it. This is the label for answers of
     * {@link Overlays#open}.
     */
    static final int OPENED = 3 * LABELS_PER_KIND;

    /**
     * A remembered answer is stored with a label, a number that says what computed it. This is the label for answers of
     * {@link Overlays#flatten}.
     */
    static final int FLATTENED = OPENED + 1;

    private Kind kind = Kind.PLAIN;
    private int exponent;
    private int parity;

    /**
     * Starts a jump of 2^newExponent generations. The parity is 1 if the rule differs on odd generations and the jump
     * starts on one. Otherwise it is 0.
     */
    void set(Kind newKind, int newExponent, int newParity) {
        kind = newKind;
        exponent = newExponent;
        parity = newParity;
    }

    Kind kind() {
        return kind;
    }

    boolean hasOverlays() {
        return kind != Kind.PLAIN;
    }

    int exponent() {
        return exponent;
    }

    int parity() {
        return parity;
    }

    /**
     * Returns e such that a square of this level advances by 2^e generations in this jump. A square cannot advance by
     * more than 2^(level - 2) generations.
     */
    int exponentAt(int level) {
        return Math.min(exponent, level - 2);
    }

    /** The number of generations by which a square of this level advances in this jump. The level must be below 32. */
    int generationsAt(int level) {
        return kind == Kind.SORT ? 0 : 1 << exponentAt(level);
    }

    /** Whether {@link Streams} tries to find the results of squares of this level, before the usual recursion does. */
    boolean shiftsAt(int level) {
        return kind == Kind.STREAMS && level >= Streams.LEAST_LEVEL && isFullSpeedAt(level);
    }

    /** Whether this jump advances a square of this level by the most that HashLife can, 2^(level - 2) generations. */
    boolean isFullSpeedAt(int level) {
        return exponent >= level - 2;
    }

    /**
     * The label that is stored with the result of a square of this level, to tell it from the results of other jumps.
     * It is always positive.
     */
    int labelAt(int level) {
        return kind.firstLabel + 2 * exponentAt(level) + parity + 1;
    }

    /**
     * Returns the label under which a square's {@link Lanes} for this axis and direction are cached. A label is a
     * number that tells a node's cached answers apart. {@code way} is {@link Axis#FORWARD} or {@link Axis#BACKWARD}.
     */
    int lanesLabel(Axis axis, int way) {
        return FLATTENED + 1 + 4 * axis.number + (way == Axis.FORWARD ? 0 : 2) + parity;
    }
}
