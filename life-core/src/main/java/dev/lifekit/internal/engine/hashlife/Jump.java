package dev.lifekit.internal.engine.hashlife;

/** The jump that is under way, which is 2^exponent generations. It changes only while no helper is at work. */
final class Jump {
    /** Whether and how a jump uses the overlays of {@link Streams}, which store ships apart by their direction. */
    enum Kind {
        /** An ordinary jump, on a tree without overlays. */
        PLAIN(0),

        /**
         * A jump of no generations. It prepares a tree for {@link Streams}, by turning each square that holds only
         * ships into an overlay.
         */
        SORT(LABELS_PER_KIND),

        /** A jump that uses {@link Streams} to move ships without stepping them. Its tree has overlays. */
        STREAMS(2 * LABELS_PER_KIND);

        private final int firstLabel;

        Kind(int firstLabel) {
            this.firstLabel = firstLabel;
        }
    }

    /**
     * The exponent for a jump of the kind SORT, although that steps no cell. With a smaller exponent the recursion
     * would cut leaves into pieces, and it cannot cut an overlay of two leaves.
     */
    static final int SORT_EXPONENT = 4;

    /**
     * A label is a number that is stored with a remembered answer, to say which question it answers. Each kind of jump
     * has this many labels for its results. All other labels are higher.
     */
    private static final int LABELS_PER_KIND = 1 << 12;

    /** The label that marks an overlay's remembered answer as that of {@link Overlays#open}. */
    static final int OPENED = 3 * LABELS_PER_KIND;

    /** The label that marks a branch's remembered answer as that of {@link Overlays#flatten}. */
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

    /**
     * Whether a square of this level advances by the most that it can, 2^(level - 2) generations. HashLife then
     * advances it in two halves: first nine smaller squares, and then four.
     */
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
     * The label that marks a square's remembered answer as its {@link Lanes}, for ships that go this way along this
     * axis.
     */
    int lanesLabel(Axis axis, int way) {
        return FLATTENED + 1 + 4 * axis.number + (way == Axis.FORWARD ? 0 : 2) + parity;
    }
}
