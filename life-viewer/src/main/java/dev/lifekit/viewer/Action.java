package dev.lifekit.viewer;

import java.util.Arrays;
import java.util.Optional;

/**
 * The actions that keys perform, in the order in which the help lists them. The window, the terminal and the web page
 * have the same keys, but the terminal has no grid lines or mouse.
 */
public enum Action {
    PAUSE("Space", " ", "Pause or run"),
    STEP("n", "n.", "Step one generation"),
    BACK("b", "b,", "Step back, or undo an edit"),
    FASTER("+", "+=", "Faster"),
    SLOWER("-", "-_", "Slower"),
    RESET("r", "r", "Reset"),
    FIT("f", "f", "Fit the pattern"),
    ZOOM_IN("]", "]", "Zoom in"),
    ZOOM_OUT("[", "[", "Zoom out"),
    GRID("g", "g", "Grid lines"),
    MOUSE_MODE("m", "m", "Drag pans or draws"),
    NEXT_STATE("d", "d", "Next state to draw"),
    OPEN("o", "o", "Open a file"),
    SAVE("s", "s", "Save"),
    COPY("c", "c", "Copy as RLE"),
    PASTE("v", "v", "Paste a pattern"),
    BUILT_IN("p", "p", "Open a named pattern"),
    STAMP("a", "a", "Stamp a named pattern"),
    TURN("t", "t", "Turn the stamp"),
    MIRROR("y", "y", "Mirror the stamp"),
    PUT_STAMP("Enter", "\r\n", "Put it down, or take it up"),
    OPEN_STAMP("w", "w", "Open it as the whole board"),
    SOUP("z", "z", "Random soup"),
    CLEAR("x", "x", "Clear"),
    RULE("u", "u", "Change the rule"),
    EDGES("e", "e", "Change the edges"),
    HELP("?", "?h", "List the keys"),
    QUIT("Esc", "\033q", "Quit");

    private final String key;
    private final String characters;
    private final String description;

    Action(String key, String characters, String description) {
        this.key = key;
        this.characters = characters;
        this.description = description;
    }

    /** Finds what a typed character does, whether or not Caps Lock is on. */
    public static Optional<Action> typed(char character) {
        return Arrays.stream(values())
                .filter(action -> action.characters.indexOf(Character.toLowerCase(character)) >= 0)
                .findFirst();
    }

    /** Returns the name of the key. */
    public String key() {
        return key;
    }

    /** Returns a few words that describe this action in the list of keys. */
    public String description() {
        return description;
    }
}
