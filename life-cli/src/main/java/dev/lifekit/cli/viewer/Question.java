package dev.lifekit.cli.viewer;

import java.util.List;
import java.util.function.Consumer;

/**
 * A line of text that an action needs from the user. The window asks in a dialog, and the terminal on its bottom line.
 *
 * @param initial the suggested answer that is shown at first
 * @param choices some likely answers
 * @param answer is called with the user's answer, unless the user cancels
 */
public record Question(String label, String initial, List<String> choices, Consumer<String> answer) {}
