package dev.lifekit.cli;

/** Thrown for a mistake in the command's arguments, as opposed to one in a file. The exit status is then 2. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UsageException(String message) {
        super(message);
    }

    static int requirePositive(String option, int value) {
        if (value < 1) {
            throw new UsageException(option + " must be 1 or more, not " + value);
        }
        return value;
    }

    static int requireWithin(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new UsageException(option + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }
}
