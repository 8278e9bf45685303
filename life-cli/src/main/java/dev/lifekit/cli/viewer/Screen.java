package dev.lifekit.cli.viewer;

/** The operations that a window and a terminal each do in their own way. A {@link DesktopViewer} calls them. */
public interface Screen {
    /** Asks for a line of text. */
    void ask(Question question);

    /** Asks a question, and runs {@code yes} or {@code no} unless the user cancels. */
    void askYesOrNo(String question, Runnable yes, Runnable no);

    /** Asks for the name of a pattern in the catalogue. */
    default void askPattern(Question question) {
        ask(question);
    }

    /** Asks for the name of a file to read. */
    default void askFileToOpen(Question question) {
        ask(question);
    }

    /** Asks for the name of a file to write, and for confirmation if it exists. */
    void askFileToSave(Question question);

    /** Puts text on the clipboard. Unlike the other methods, this is not called on the screen's own thread. */
    void copy(String text);

    /** Hands the clipboard's text to {@link DesktopViewer#paste}. */
    void paste();

    /** Turns grid lines on or off. */
    void toggleGrid();

    /** Switches whether dragging the mouse draws cells or moves the view. */
    void toggleMouseMode();

    /** Shows or hides the list of keys. */
    void toggleHelp();

    /** Ends the viewer: closes its window, or leaves its full-screen display in the terminal. */
    void quit();
}
