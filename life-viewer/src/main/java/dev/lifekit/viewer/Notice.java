package dev.lifekit.viewer;

/** One printable line for the user, which stays in view until their next action. */
public record Notice(String text, boolean isError) {
    /** The absence of a notice. */
    public static final Notice NONE = new Notice("", false);
}
