package dev.lifekit.cli.window;

import dev.lifekit.cli.viewer.DesktopViewer;
import dev.lifekit.viewer.Action;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.function.Consumer;

/**
 * Handles the keys in the window: those of each {@link Action}, the arrows, and the usual Ctrl or Command shortcuts.
 */
final class BoardKeys extends KeyAdapter {
    private final DesktopViewer viewer;
    private final Consumer<Action> actions;

    BoardKeys(DesktopViewer viewer, Consumer<Action> actions) {
        this.viewer = viewer;
        this.actions = actions;
    }

    @Override
    public void keyTyped(KeyEvent event) {
        // An Esc that closed a dialog can still arrive here as a keyTyped event. So control characters are ignored
        // here, and Esc is handled only in keyPressed.
        if (!Character.isISOControl(event.getKeyChar()) && !event.isMetaDown()) {
            Action.typed(event.getKeyChar()).ifPresent(actions);
        }
    }

    @Override
    public void keyPressed(KeyEvent event) {
        switch (event.getKeyCode()) {
            case KeyEvent.VK_ESCAPE -> actions.accept(Action.QUIT);
            case KeyEvent.VK_ENTER -> actions.accept(Action.PUT_STAMP);
            case KeyEvent.VK_LEFT -> panByArrow(event, -1, 0);
            case KeyEvent.VK_RIGHT -> panByArrow(event, 1, 0);
            case KeyEvent.VK_UP -> panByArrow(event, 0, -1);
            case KeyEvent.VK_DOWN -> panByArrow(event, 0, 1);
            case KeyEvent.VK_O -> shortcut(event, Action.OPEN);
            case KeyEvent.VK_S -> shortcut(event, Action.SAVE);
            case KeyEvent.VK_C -> shortcut(event, Action.COPY);
            case KeyEvent.VK_V -> shortcut(event, Action.PASTE);
            case KeyEvent.VK_Z -> shortcut(event, Action.BACK);
            default -> {}
        }
    }

    private void panByArrow(KeyEvent event, int right, int down) {
        viewer.arrow(right, down);
        event.getComponent().repaint();
    }

    private void shortcut(KeyEvent event, Action action) {
        if (event.isControlDown() || event.isMetaDown()) {
            actions.accept(action);
        }
    }
}
