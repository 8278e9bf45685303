package dev.lifekit.cli;

/** The arguments make no sense together, whatever the files hold. The command ends with status 2. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UsageException(String message) {
        super(message);
    }
}
