package dev.lifekit.cli.window;

import dev.lifekit.cli.viewer.Notice;
import javax.swing.BorderFactory;
import javax.swing.JTextArea;

/** Shows a notice on top of the bottom of the board, so that the cells do not move when it comes and goes. */
@SuppressWarnings("serial") // never serialised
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
