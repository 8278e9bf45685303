package dev.lifekit.cli.viewer;

import java.util.List;
import java.util.function.Consumer;

/**
 * A line of text that an action needs from the user. Each viewer asks in its own way.
 *
 * @param initial the answer to start from
 * @param choices some likely answers
 * @param answer takes the answer, unless the user cancels
 */
public record Question(String label, String initial, List<String> choices, Consumer<String> answer) {}
