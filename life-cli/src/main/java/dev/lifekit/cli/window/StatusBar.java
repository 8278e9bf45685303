package dev.lifekit.cli.window;

import com.formdev.flatlaf.FlatClientProperties;
import dev.lifekit.cli.viewer.Notice;
import dev.lifekit.cli.viewer.Status;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** The figures below the board, and above them any notice. */
@SuppressWarnings("serial") // never serialised
final class StatusBar extends JPanel {
    private final JTextArea noticeText = new JTextArea();
    private final JPanel figures = new JPanel(new GridLayout(1, 0, 12, 0));
    private final Map<JLabel, Function<Status, String>> values = new HashMap<>();
    private Notice shown = Notice.NONE;

    StatusBar() {
        super(new BorderLayout(0, 8));
        setBorder(BorderFactory.createEmptyBorder(8, 14, 8, 14));
        noticeText.setLineWrap(true);
        noticeText.setWrapStyleWord(true);
        noticeText.setFocusable(false);
        noticeText.setBackground(Theme.PANEL);
        noticeText.setBorder(null);
        noticeText.setVisible(false);
        add(noticeText, BorderLayout.NORTH);
        add(figures, BorderLayout.CENTER);
        addFigure("Generation", Status::generation);
        addFigure("Population", Status::population);
        addFigure("Speed", Status::speed);
        addFigure("Rule", Status::rule);
        addFigure("Edges", Status::edges);
        addFigure("Backend", Status::backend);
        addFigure("Zoom", Status::zoom);
    }

    void update(Status status) {
        values.forEach((label, value) -> {
            label.setText(value.apply(status));
            label.setToolTipText(label.getPreferredSize().width > label.getWidth() ? label.getText() : null);
        });
        if (!status.notice().equals(shown)) {
            shown = status.notice();
            noticeText.setText(shown.text());
            noticeText.setForeground(shown.isError() ? Theme.ERROR : Theme.LIVE);
            noticeText.setVisible(!shown.text().isEmpty());
        }
    }

    private void addFigure(String caption, Function<Status, String> value) {
        JLabel heading = Theme.label(caption, Theme.QUIET_TEXT);
        heading.putClientProperty(FlatClientProperties.STYLE_CLASS, "small");
        JLabel label = Theme.label(" ", Theme.TEXT);
        JPanel figure = new JPanel(new BorderLayout());
        figure.add(heading, BorderLayout.NORTH);
        figure.add(label, BorderLayout.CENTER);
        figures.add(figure);
        values.put(label, value);
    }
}
