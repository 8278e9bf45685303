package dev.lifekit.cli.window;

import dev.lifekit.viewer.Action;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.function.IntConsumer;
import javax.swing.DefaultListCellRenderer;
import javax.swing.ImageIcon;
import javax.swing.JComboBox;
import javax.swing.JList;

/** Chooses the state that the mouse draws. It is visible only under a rule with more than two states. */
@SuppressWarnings("serial") // Swing components are Serializable, but this one is never serialised
final class StatePicker extends JComboBox<Integer> {
    private static final int SWATCH = 12;

    private int[] palette = {};
    private boolean updating;

    StatePicker(IntConsumer chosen) {
        setToolTipText(Action.NEXT_STATE.description() + " (" + Action.NEXT_STATE.key() + ")");
        setFocusable(false);
        setVisible(false);
        setRenderer(new DefaultListCellRenderer() {
            @Override
            public Component getListCellRendererComponent(
                    JList<?> list, Object value, int index, boolean selected, boolean focused) {
                super.getListCellRendererComponent(list, value, index, selected, focused);
                setIcon(value instanceof Integer state ? swatch(palette[state]) : null);
                return this;
            }
        });
        addActionListener(event -> {
            if (!updating) {
                chosen.accept(getSelectedIndex() + 1);
            }
        });
    }

    void update(int[] colours, int state) {
        updating = true;
        if (!Arrays.equals(colours, palette)) {
            removeAllItems();
            palette = colours;
            for (int item = 1; item < colours.length; item++) {
                addItem(item);
            }
            setMaximumSize(getPreferredSize());
            setVisible(colours.length > 2);
        }
        if (getSelectedIndex() != state - 1) {
            setSelectedIndex(state - 1);
        }
        updating = false;
    }

    private static ImageIcon swatch(int colour) {
        BufferedImage image = new BufferedImage(SWATCH, SWATCH, BufferedImage.TYPE_INT_RGB);
        Graphics graphics = image.getGraphics();
        graphics.setColor(new Color(colour));
        graphics.fillRect(0, 0, SWATCH, SWATCH);
        graphics.dispose();
        return new ImageIcon(image);
    }
}
