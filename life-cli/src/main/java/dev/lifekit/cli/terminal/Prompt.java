package dev.lifekit.cli.terminal;

import dev.lifekit.cli.support.Messages;
import dev.lifekit.cli.viewer.Question;
import java.util.List;

/**
 * A question being answered on the terminal's bottom line. A suggested answer is replaced as soon as the user types a
 * character.
 */
final class Prompt {
    private final Question question;
    private String text;
    private boolean isSuggestion = true;
    private int choice = -1;

    Prompt(Question question) {
        this.question = question;
        text = question.initial();
    }

    void type(String characters) {
        text = (isSuggestion ? "" : text) + Messages.printable(characters);
        isSuggestion = false;
    }

    void erase() {
        text = text.isEmpty() ? "" : text.substring(0, text.offsetByCodePoints(text.length(), -1));
        isSuggestion = false;
    }

    /**
     * Suggests the next of the question's likely answers if {@code direction} is 1, or the previous one if it is -1.
     */
    void choose(int direction) {
        List<String> choices = question.choices();
        if (!choices.isEmpty()) {
            choice = Math.floorMod(choice < 0 ? Math.min(direction, 0) : choice + direction, choices.size());
            text = choices.get(choice);
            isSuggestion = true;
        }
    }

    void submit() {
        if (!text.isBlank()) {
            question.answer().accept(text.strip());
        }
    }

    String line() {
        return Messages.printable(question.label()) + ": " + text;
    }

    String hint() {
        return (question.choices().isEmpty() ? "" : "Tab suggests, ") + "Esc cancels";
    }
}
