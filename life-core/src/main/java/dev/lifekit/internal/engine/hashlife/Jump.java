package dev.lifekit.internal.engine.hashlife;

/** The jump that is under way, which is 2^exponent generations. It changes only while no helper is at work. */
final class Jump {
    /** What a jump does about ships. The essay in {@link Streams} explains the last two kinds. */
    enum Kind {
        /** An ordinary jump, on a tree without overlays. */
        PLAIN(0),

        /** A jump of no generations, which only turns the squares that hold nothing but ships into overlays. */
        SORT(LABELS_PER_KIND),

        /** A jump on a tree with overlays. */
        STREAMS(2 * LABELS_PER_KIND);

        private final int firstLabel;

        Kind(int firstLabel) {
            this.firstLabel = firstLabel;
        }
    }

    /**
     * The exponent that a jump of the kind SORT is given, although it steps no cell. With a smaller one the recursion
     * would cut leaves in pieces, which it cannot do to overlays.
     */
    static final int SORT_EXPONENT = 4;

    /** Each kind of jump has this many labels for its results. Labels for other remembered answers come after them. */
    private static final int LABELS_PER_KIND = 1 << 12;

    /** The label under which an overlay remembers the answer of {@link Overlays#open}. */
    static final int OPENED = 3 * LABELS_PER_KIND;

    /** The label under which a branch remembers the answer of {@link Overlays#flatten}. */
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

    /** Whether squares of this level are offered to {@link Streams} before the usual recursion starts on them. */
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

    /** The label under which a square remembers the lanes of its ships, if they all go this way along this axis. */
    int lanesLabel(Axis axis, int way) {
        return FLATTENED + 1 + 4 * axis.number + (way == Axis.FORWARD ? 0 : 2) + parity;
    }
}
