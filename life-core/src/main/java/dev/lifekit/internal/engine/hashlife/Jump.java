package dev.lifekit.internal.engine.hashlife;

/** The jump that is under way, which is 2^exponent generations. It changes only while no helper is at work. */
final class Jump {
    private int exponent;
    private int parity;

    /**
     * Starts a jump of 2^newExponent generations. The parity is 1 if the rule differs on odd generations and the jump
     * starts on one. Otherwise it is 0.
     */
    void set(int newExponent, int newParity) {
        exponent = newExponent;
        parity = newParity;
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
        return 2 * exponentAt(level) + parity + 1;
    }
}
