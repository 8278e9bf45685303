package dev.lifekit.cli.window;

import com.formdev.flatlaf.util.UIScale;
import dev.lifekit.Universe;
import dev.lifekit.cli.viewer.DesktopViewer;
import dev.lifekit.cli.viewer.Question;
import dev.lifekit.cli.viewer.Screen;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternReader;
import dev.lifekit.viewer.Action;
import dev.lifekit.viewer.Playback;
import dev.lifekit.viewer.ScreenType;
import dev.lifekit.viewer.Status;
import java.awt.AWTError;
import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.GridBagLayout;
import java.awt.HeadlessException;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/**
 * Shows a {@link DesktopViewer} in a window. The window's code runs on Swing's event thread, and never steps the
 * universe.
 */
public final class WindowScreen implements Screen {
    private static final int FRAME_MILLIS = 16;
    private static final ScreenType SCREEN_TYPE = new ScreenType(List.of(1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64), 16);

    private final DesktopViewer viewer;
    private final JFrame window = new JFrame("LifeKit");
    private final Dialogs dialogs = new Dialogs(window);
    private final StatePicker states;
    private final Toolbar toolbar;
    private final StatusBar statusBar = new StatusBar();
    private final NoticeBar noticeBar = new NoticeBar();
    private final HelpPanel help = new HelpPanel();
    private final BoardPanel board;
    private final BoardMouse mouse;
    private final Timer timer = new Timer(FRAME_MILLIS, event -> refresh());
    private final CompletableFuture<Void> closed = new CompletableFuture<>();

    private WindowScreen(DesktopViewer viewer, boolean showsGrid) {
        this.viewer = viewer;
        states = new StatePicker(viewer::setStateToDraw);
        toolbar = new Toolbar(this::perform, states);
        board = new BoardPanel(viewer);
        mouse = new BoardMouse(viewer);
        board.setShowsGrid(showsGrid);
    }

    /** Tells whether a window can be opened. */
    public static boolean hasDisplay() {
        try {
            return GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (HeadlessException | AWTError | UnsatisfiedLinkError none) {
            return false;
        }
    }

    /** Runs the pattern {@code scene} and shows it in a window until the user closes the window. */
    public static void watch(
            PatternFile scene, PatternReader reader, Function<PatternFile, Universe> factory, boolean showsGrid)
            throws InterruptedException, ExecutionException {
        try (DesktopViewer viewer = new DesktopViewer(
                new Playback(scene, factory, System::nanoTime), reader, SCREEN_TYPE, Theme::paletteOf)) {
            CompletableFuture.supplyAsync(() -> open(viewer, showsGrid), SwingUtilities::invokeLater)
                    .thenCompose(screen -> screen.closed)
                    .get();
        }
    }

    private static WindowScreen open(DesktopViewer viewer, boolean showsGrid) {
        Theme.install();
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> viewer.report(failure));
        WindowScreen screen = new WindowScreen(viewer, showsGrid);
        screen.listen();
        screen.layOut();
        screen.timer.start();
        viewer.start();
        return screen;
    }

    private void listen() {
        board.addMouseListener(mouse);
        board.addMouseMotionListener(mouse);
        board.addMouseWheelListener(mouse);
        board.addKeyListener(new BoardKeys(viewer, this::perform));
        window.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                viewer.quit(WindowScreen.this);
            }
        });
    }

    private void layOut() {
        help.setVisible(false);
        JPanel middle = new JPanel(new GridBagLayout());
        middle.setOpaque(false);
        middle.add(help);
        board.setLayout(new BorderLayout());
        board.add(middle, BorderLayout.CENTER);
        board.add(noticeBar, BorderLayout.SOUTH);
        board.setFocusable(true);
        board.setPreferredSize(UIScale.scale(new Dimension(1040, 600)));
        window.add(toolbar, BorderLayout.NORTH);
        window.add(board, BorderLayout.CENTER);
        window.add(statusBar, BorderLayout.SOUTH);
        window.setIconImage(Theme.icon());
        window.pack();
        window.setLocationRelativeTo(null);
        board.requestFocusInWindow();
        refresh();
        window.setVisible(true);
    }

    private void perform(Action action) {
        if (action == Action.QUIT && states.isPopupVisible()) {
            states.hidePopup();
        } else if (action == Action.QUIT && help.isVisible()) {
            toggleHelp();
        } else {
            viewer.perform(action, this);
        }
        board.repaint();
    }

    private void refresh() {
        if (viewer.refresh()) {
            board.repaint();
        }
        Status status = viewer.status();
        statusBar.update(status);
        noticeBar.update(status.notice());
        toolbar.update(status.paused(), board.showsGrid(), mouse.alwaysPans());
        states.update(Theme.paletteOf(viewer.state().rule()), viewer.stateToDraw());
        Cursor cursor =
                Cursor.getPredefinedCursor(mouse.leftButtonDraws() ? Cursor.CROSSHAIR_CURSOR : Cursor.MOVE_CURSOR);
        if (!cursor.equals(board.getCursor())) {
            board.setCursor(cursor);
        }
        String pause = ": paused at generation " + status.generation() + ", population " + status.population();
        String title = status.name() + (status.paused() ? pause : "") + " - LifeKit";
        if (!title.equals(window.getTitle())) {
            window.setTitle(title);
        }
    }

    @Override
    public void ask(Question question) {
        dialogs.ask(question);
    }

    @Override
    public void askYesOrNo(String question, Runnable yes, Runnable no) {
        dialogs.askYesOrNo(question, yes, no);
    }

    @Override
    public void askPattern(Question question) {
        dialogs.askPattern(question);
    }

    @Override
    public void askFileToOpen(Question question) {
        dialogs.askFileToOpen(question);
    }

    @Override
    public void askFileToSave(Question question) {
        dialogs.askFileToSave(question);
    }

    @Override
    public void copy(String text) {
        clipboard().setContents(new StringSelection(text), null);
    }

    @Override
    public void paste() {
        try {
            viewer.paste((String) clipboard().getData(DataFlavor.stringFlavor));
        } catch (UnsupportedFlavorException | IOException noText) {
            viewer.report(new IOException("The clipboard holds no text", noText));
        }
    }

    private Clipboard clipboard() {
        return window.getToolkit().getSystemClipboard();
    }

    @Override
    public void toggleGrid() {
        board.setShowsGrid(!board.showsGrid());
    }

    @Override
    public void toggleMouseMode() {
        mouse.setAlwaysPans(!mouse.alwaysPans());
    }

    @Override
    public void toggleHelp() {
        help.setVisible(!help.isVisible());
    }

    @Override
    public void quit() {
        timer.stop();
        window.dispose();
        closed.complete(null);
    }
}
