package dev.lifekit.cli.window;

import dev.lifekit.viewer.Action;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import javax.swing.BorderFactory;
import javax.swing.JPanel;

/** The list of keys, which floats over the board. */
@SuppressWarnings("serial") // Swing components are Serializable, but this one is never serialised
final class HelpPanel extends JPanel {
    private static final int ROWS = 16;

    private int entries;

    HelpPanel() {
        super(new GridBagLayout());
        setBorder(BorderFactory.createCompoundBorder(
                BorderFactory.createLineBorder(Theme.EDGE), BorderFactory.createEmptyBorder(16, 12, 16, 24)));
        for (Action action : Action.values()) {
            addEntry(action.key(), action.description());
        }
        addEntry("Drag", "Draw, or erase from a live cell");
        addEntry("Right drag", "Pan; Shift+drag does too");
        addEntry("Arrows", "Pan");
        addEntry("Wheel", "Zoom about the pointer");
    }

    private void addEntry(String key, String description) {
        GridBagConstraints place = new GridBagConstraints();
        place.gridx = entries / ROWS * 2;
        place.gridy = entries % ROWS;
        place.insets = new Insets(3, 14, 3, 0);
        place.anchor = GridBagConstraints.EAST;
        add(Theme.label(key, Theme.LIVE), place);
        place.gridx++;
        place.anchor = GridBagConstraints.WEST;
        add(Theme.label(description, Theme.TEXT), place);
        entries++;
    }
}
