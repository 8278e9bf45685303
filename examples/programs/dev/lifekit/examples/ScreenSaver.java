package dev.lifekit.examples;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.PlaceMode;
import dev.lifekit.Topology;
import dev.lifekit.Trails;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import dev.lifekit.analysis.StagnationWatcher;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.File;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import javax.swing.ImageIcon;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/**
 * Plays soups with glowing trails, and moves on to another rule when one goes dull. A click stamps an acorn. Given a folder, it
 * plays each rule once with no display, and saves pictures there.
 */
public final class ScreenSaver {
    private static final List<String> RULES = List.of("Life", "Brian's Brain", "HighLife", "345/2/4");
    private static final Topology BOARD = Topology.torus(320, 180);
    private static final int LONGEST_SCENE = 3600;
    private static final int[] LIVE = Trails.gradient(90, 0xFFFFFFFF, 0xFF6EE7B7, 0xFF2563EB);
    private static final int[] DEAD = Trails.gradient(24, 0xFFB03A5B, 0xFF3B1550, 0xFF05060A);

    private final Viewport view = Viewport.fitting(BOARD.bounds(), 1280, 720);
    private final BufferedImage image = new BufferedImage(view.width(), view.height(), BufferedImage.TYPE_INT_RGB);
    private final int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    private final Trails trails = new Trails();
    private Universe universe = scene(0);
    private final StagnationWatcher watcher = StagnationWatcher.of(universe, 120);
    private int scenes;

    private ScreenSaver() {}

    public static void main(String[] args) throws IOException {
        if (args.length == 0) {
            SwingUtilities.invokeLater(() -> new ScreenSaver().playInAWindow());
        } else {
            new ScreenSaver().playUnseen(new File(args[0]));
        }
    }

    private static Universe scene(int number) {
        return Universe.builder()
                .rule(LifeRule.parse(RULES.get(number % RULES.size())))
                .topology(BOARD)
                .pattern(Pattern.random(120, 60, 0.3, number).centreIn(BOARD.bounds()))
                .build();
    }

    /** Wrapping lets the stamp hang over an edge of the torus. */
    private void stamp(int pixelX, int pixelY) {
        universe.place(
                Patterns.ACORN
                        .moveTo(view.cellX(pixelX) - 3, view.cellY(pixelY) - 1)
                        .wrap(BOARD),
                PlaceMode.XOR);
    }

    private void advance() {
        if (watcher.isStagnant(universe) || universe.generation() == LONGEST_SCENE) {
            universe = scene(++scenes);
        }
        universe.step();
        trails.update(universe, view);
    }

    private void playInAWindow() {
        JLabel screen = new JLabel(new ImageIcon(image));
        screen.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                stamp(event.getX(), event.getY());
            }
        });
        JFrame window = new JFrame("Screen saver");
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.setResizable(false);
        window.add(screen);
        window.pack();
        window.setVisible(true);
        new Timer(1000 / 60, event -> {
                    advance();
                    trails.render(pixels, LIVE, DEAD);
                    screen.repaint();
                })
                .start();
    }

    private void playUnseen(File folder) throws IOException {
        stamp(0, 0);
        while (scenes < RULES.size()) {
            Universe playing = universe;
            advance();
            if (universe != playing) {
                System.out.println(playing.rule() + " ended at generation " + playing.generation() + " with "
                        + playing.population() + " cells");
            } else if (universe.generation() == 200) {
                trails.render(pixels, LIVE, DEAD);
                ImageIO.write(image, "png", new File(folder, "scene-" + scenes + ".png"));
            }
        }
    }
}
