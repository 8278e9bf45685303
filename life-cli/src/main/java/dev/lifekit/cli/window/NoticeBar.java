package dev.lifekit.cli.window;

import dev.lifekit.viewer.Notice;
import javax.swing.BorderFactory;
import javax.swing.JTextArea;

/**
 * Shows a message for the user. It covers the bottom of the board rather than taking space from it, so that the cells
 * do not move when a message appears or disappears.
 */
@SuppressWarnings("serial") // Swing components are Serializable, but this one is never serialised
final class NoticeBar extends JTextArea {
    private Notice shown = Notice.NONE;

    NoticeBar() {
        setLineWrap(true);
        setWrapStyleWord(true);
        setEditable(false);
        setFocusable(false);
        setBackground(Theme.OFF_BOARD);
        setBorder(BorderFactory.createEmptyBorder(8, 14, 8, 14));
        setVisible(false);
    }

    void update(Notice notice) {
        if (!notice.equals(shown)) {
            shown = notice;
            setText(notice.text());
            setForeground(notice.isError() ? Theme.ERROR : Theme.LIVE);
            setVisible(!notice.text().isEmpty());
        }
    }
}
