package dev.lifekit.cli.window;

import dev.lifekit.viewer.Action;
import java.awt.Dimension;
import java.awt.Insets;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;

/** A button for each common action. Each tooltip names the key for the action. */
@SuppressWarnings("serial") // Swing components are Serializable, but this one is never serialised
final class Toolbar extends JToolBar {
    private final Consumer<Action> actions;
    private final JButton pause = new JButton("Pause");
    private final JToggleButton grid = new JToggleButton("Grid");
    private final JToggleButton pan = new JToggleButton("Pan");

    Toolbar(Consumer<Action> actions, StatePicker states) {
        this.actions = actions;
        setBorder(BorderFactory.createEmptyBorder(4, 6, 4, 6));
        addButton(pause, Action.PAUSE);
        pause.setForeground(Theme.LIVE);
        // Give the pause button a fixed size. Its text changes, and the other buttons must not move from under the
        // pointer.
        Dimension size = pause.getPreferredSize();
        pause.setPreferredSize(size);
        pause.setMinimumSize(size);
        pause.setMaximumSize(size);
        addButton("Back", Action.BACK);
        addButton("Step", Action.STEP);
        addButton("Reset", Action.RESET);
        addButton("Slower", Action.SLOWER);
        addButton("Faster", Action.FASTER);
        addSeparator();
        addButton("Fit", Action.FIT);
        addButton(grid, Action.GRID);
        addButton(pan, Action.MOUSE_MODE);
        add(states);
        addSeparator();
        addButton("Open", Action.OPEN);
        addButton("Save", Action.SAVE);
        addButton("Patterns", Action.BUILT_IN);
        addButton("Stamp", Action.STAMP);
        addButton("Soup", Action.SOUP);
        addButton("Clear", Action.CLEAR);
        addSeparator();
        addButton("Rule", Action.RULE);
        addButton("Edges", Action.EDGES);
        add(Box.createHorizontalGlue());
        addButton("Keys", Action.HELP);
    }

    void update(boolean paused, boolean showsGrid, boolean pans) {
        pause.setText(paused ? "Run" : "Pause");
        grid.setSelected(showsGrid);
        pan.setSelected(pans);
    }

    private void addButton(String text, Action action) {
        addButton(new JButton(text), action);
    }

    private void addButton(AbstractButton button, Action action) {
        button.setToolTipText(action.description() + " (" + action.key() + ")");
        button.setMargin(new Insets(5, 6, 5, 6));
        // A button must not take the focus, because key presses have to reach the board.
        button.setFocusable(false);
        button.addActionListener(event -> actions.accept(action));
        add(button);
    }
}
