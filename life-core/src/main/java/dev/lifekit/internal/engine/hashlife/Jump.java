package dev.lifekit.internal.engine.hashlife;

/** The jump that is under way, which is 2^exponent generations. It changes only while no helper is at work. */
final class Jump {
    private int exponent;
    private int phase;

    /** The phase is 1 if the jump starts on an odd generation of a rule that alternates, and otherwise 0. */
    void set(int newExponent, int newPhase) {
        exponent = newExponent;
        phase = newPhase;
    }

    int phase() {
        return phase;
    }

    /** A square too small for the whole jump goes as far as it can. */
    int exponentAt(int level) {
        return Math.min(exponent, level - 2);
    }

    /** Whether a square of this level goes as far as it can, in two halves. */
    boolean isFullSpeedAt(int level) {
        return exponent >= level - 2;
    }

    /** What the result of a square of this level is remembered under. It is positive. */
    int labelAt(int level) {
        return 2 * exponentAt(level) + phase + 1;
    }
}
