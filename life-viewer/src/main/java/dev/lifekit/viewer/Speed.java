package dev.lifekit.viewer;

/**
 * How fast a viewer plays. Levels 0 to 6 step one generation at a time, from 1 to 60 times a second. Each higher level
 * also steps 60 times a second, but by four times as many generations as the level below it.
 */
public record Speed(int level) {
    private static final int[] STEPS_PER_SECOND = {1, 2, 5, 10, 20, 30, 60};
    private static final int ONE_A_FRAME = STEPS_PER_SECOND.length - 1;

    /** The top speed setting, at which each step is 2^62 generations. The next faster one would overflow a long. */
    private static final int FASTEST = ONE_A_FRAME + 31;

    /** The starting speed, which is slow enough to follow a glider by eye. */
    static final Speed INITIAL = new Speed(3);

    /** Clamps {@code level} to the range from the slowest speed to the fastest. */
    public Speed {
        level = Math.max(0, Math.min(level, FASTEST));
    }

    Speed faster() {
        return new Speed(level + 1);
    }

    Speed slower() {
        return new Speed(level - 1);
    }

    long generationsPerStep() {
        return 1L << exponent();
    }

    long nanosPerStep() {
        return 1_000_000_000L / STEPS_PER_SECOND[Math.min(level, ONE_A_FRAME)];
    }

    private int exponent() {
        return 2 * Math.max(0, level - ONE_A_FRAME);
    }

    @Override
    public String toString() {
        return exponent() == 0 ? STEPS_PER_SECOND[level] + " gen/s" : "2^" + exponent() + " gen/frame";
    }
}
