package dev.lifekit.cli.window;

import com.formdev.flatlaf.FlatClientProperties;
import dev.lifekit.viewer.Status;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;

/**
 * Shows values such as the generation and population below the board. Each has a fixed share of the width, so that none
 * moves when the text beside it grows.
 */
@SuppressWarnings("serial") // Swing components are Serializable, but this one is never serialised
final class StatusBar extends JPanel {
    private final Map<JLabel, Function<Status, String>> values = new HashMap<>();

    StatusBar() {
        super(new GridBagLayout());
        setBorder(BorderFactory.createEmptyBorder(8, 14, 8, 14));
        addFigure("Generation", 4, Status::generation);
        addFigure("Population", 4, Status::population);
        addFigure("Speed", 3.5, Status::speed);
        addFigure("Measured gen/s", 4, status -> status.measuredRate().isEmpty() ? "-" : status.measuredRate());
        addFigure("Rule", 3, Status::rule);
        addFigure("Edges", 4, Status::edges);
        addFigure("Backend", 2.5, Status::backend);
        addFigure("Zoom", 1.5, Status::zoom);
    }

    void update(Status status) {
        values.forEach((label, value) -> {
            label.setText(value.apply(status));
            label.setToolTipText(label.getPreferredSize().width > label.getWidth() ? label.getText() : null);
        });
    }

    private void addFigure(String caption, double share, Function<Status, String> value) {
        JLabel heading = Theme.label(caption, Theme.QUIET_TEXT);
        heading.putClientProperty(FlatClientProperties.STYLE_CLASS, "small");
        JLabel label = Theme.label(" ", Theme.TEXT);
        JPanel figure = new JPanel(new BorderLayout());
        figure.add(heading, BorderLayout.NORTH);
        figure.add(label, BorderLayout.CENTER);
        figure.setPreferredSize(new Dimension(0, figure.getPreferredSize().height));
        GridBagConstraints place = new GridBagConstraints();
        place.weightx = share;
        place.fill = GridBagConstraints.HORIZONTAL;
        add(figure, place);
        values.put(label, value);
    }
}
