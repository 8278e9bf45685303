package dev.lifekit.cli.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Patterns.Entry;
import dev.lifekit.Viewport;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.ImageIcon;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;

/** Lists the catalogue of patterns, with a field that narrows the list and a picture of the selected pattern. */
@SuppressWarnings("serial") // Swing components are Serializable, but this one is never serialised
final class PatternPicker extends JPanel {
    private static final int PICTURE_SIDE = 260;
    private static final int LARGEST_CELL = 20;

    private final JTextField search = new JTextField();
    private final JList<Entry> list = new JList<>();
    private final JLabel picture = new JLabel();
    private final JLabel description = Theme.label(" ", Theme.QUIET_TEXT);
    private String searched = "";

    PatternPicker() {
        super(new BorderLayout(10, 10));
        search.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Type a name, or a kind such as spaceship");
        JScrollPane scroller = new JScrollPane(list);
        scroller.setPreferredSize(UIScale.scale(new Dimension(380, PICTURE_SIDE)));
        add(search, BorderLayout.NORTH);
        add(scroller, BorderLayout.CENTER);
        add(picture, BorderLayout.EAST);
        add(description, BorderLayout.SOUTH);
        list.setFocusable(false);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setCellRenderer(new DefaultListCellRenderer() {
            @Override
            public Component getListCellRendererComponent(
                    JList<?> owner, Object value, int index, boolean selected, boolean focused) {
                Entry entry = (Entry) value;
                String text = entry.title() + " (" + entry.kind() + ")";
                return super.getListCellRendererComponent(owner, text, index, selected, focused);
            }
        });
        listen();
        fillList();
    }

    /** Returns the field that should have the keyboard's focus. */
    JTextField searchField() {
        return search;
    }

    /** Returns the name of the selected pattern, or the typed text if no pattern matches it. */
    String choice() {
        return list.isSelectionEmpty()
                ? search.getText()
                : list.getSelectedValue().name();
    }

    private void listen() {
        list.addListSelectionListener(event -> showSelected());
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    getRootPane().getDefaultButton().doClick();
                }
            }
        });
        search.addCaretListener(event -> {
            if (!search.getText().equals(searched)) {
                searched = search.getText();
                fillList();
            }
        });
        search.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                switch (event.getKeyCode()) {
                    case KeyEvent.VK_UP -> select(list.getSelectedIndex() - 1);
                    case KeyEvent.VK_DOWN -> select(list.getSelectedIndex() + 1);
                    default -> {}
                }
            }
        });
    }

    private void fillList() {
        list.setListData(matching(searched).toArray(Entry[]::new));
        select(0);
        showSelected();
    }

    /**
     * Returns the pattern called {@code text}, then those whose title or kind contains that text, and then those with a
     * similar name.
     */
    private static List<Entry> matching(String text) {
        List<Entry> all = Patterns.catalogue();
        String part = text.strip().toLowerCase(Locale.ROOT);
        Stream<Entry> exact = Patterns.named(part).stream()
                .flatMap(cells -> all.stream().filter(entry -> entry.pattern().equals(cells)));
        Stream<Entry> partial = all.stream()
                .filter(entry -> (entry.name() + " " + entry.title() + " " + entry.kind())
                        .toLowerCase(Locale.ROOT)
                        .contains(part));
        Stream<Entry> similar = Patterns.namesLike(part).stream()
                .flatMap(name -> all.stream().filter(entry -> entry.name().equals(name)));
        return Stream.concat(exact, Stream.concat(partial, similar)).distinct().toList();
    }

    private void select(int index) {
        if (index >= 0 && index < list.getModel().getSize()) {
            list.setSelectedIndex(index);
            list.ensureIndexIsVisible(index);
        }
    }

    private void showSelected() {
        Entry entry = list.getSelectedValue();
        Pattern cells = entry == null ? Pattern.EMPTY : entry.pattern();
        description.setText(entry == null ? "No pattern has such a name" : entry.description());
        int side = UIScale.scale(PICTURE_SIDE);
        int margin = side / 10;
        Viewport view =
                Viewport.fitting(cells.bounds(), side - margin, side - margin).resize(side, side);
        view = view.zoom(Math.min(1, (double) LARGEST_CELL / view.pixelsPerCell()), side / 2, side / 2);
        int[] pixels = new int[side * side];
        cells.render(view, pixels, Theme.LIVE.getRGB(), Theme.DEAD.getRGB());
        view.drawGridLines(pixels, Theme.DEAD.getRGB());
        picture.setIcon(new ImageIcon(Theme.imageOf(pixels, view)));
    }
}
