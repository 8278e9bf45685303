package dev.lifekit.examples;

import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import javax.swing.ImageIcon;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;

/** Plays a random soup at 60 frames a second: in a window, or with an argument for that many frames and no display. */
public final class RenderLoop {
    private static final int COLUMNS = 640;
    private static final int ROWS = 360;
    private static final int CELL_SIZE = 2;
    private static final int LIVE = 0xFF6EE7B7;
    private static final int DEAD = 0xFF0F141A;
    private static final long FRAME_NANOS = TimeUnit.SECONDS.toNanos(1) / 60;

    private final Universe universe = Universe.builder()
            .topology(Topology.torus(COLUMNS, ROWS))
            .pattern(Pattern.random(COLUMNS, ROWS, 0.3, 42))
            .build();
    private final Viewport view =
            Viewport.of(0, 0, COLUMNS * CELL_SIZE, ROWS * CELL_SIZE).withPixelsPerCell(CELL_SIZE);
    private final BufferedImage image = new BufferedImage(view.width(), view.height(), BufferedImage.TYPE_INT_RGB);

    /** The image's own memory, so that the universe draws straight into it. */
    private final int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();

    private RenderLoop() {}

    public static void main(String[] args) throws InterruptedException, InvocationTargetException {
        if (args.length == 0) {
            RenderLoop loop = new RenderLoop();
            JLabel screen = new JLabel(new ImageIcon(loop.image));
            SwingUtilities.invokeAndWait(() -> openWindow(screen));
            loop.play(Long.MAX_VALUE, () -> screen.paintImmediately(screen.getVisibleRect()));
        } else {
            System.setProperty("java.awt.headless", "true");
            new RenderLoop().playUnseen(Long.parseLong(args[0]));
        }
    }

    /** Steps on this thread, but draws and shows on Swing's, so that no frame is seen half drawn. */
    private void play(long frames, Runnable show) throws InterruptedException, InvocationTargetException {
        long due = System.nanoTime();
        for (long frame = 0; frame < frames; frame++) {
            universe.step();
            SwingUtilities.invokeAndWait(() -> {
                universe.render(view, pixels, LIVE, DEAD);
                show.run();
            });
            // A late frame moves the beat, or the next ones would rush to catch up.
            due = Math.max(due + FRAME_NANOS, System.nanoTime());
            TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
        }
    }

    private void playUnseen(long frames) throws InterruptedException, InvocationTargetException {
        long start = System.nanoTime();
        play(frames, () -> {});
        double seconds = (System.nanoTime() - start) / 1e9;
        long lit = Arrays.stream(pixels).filter(pixel -> pixel == LIVE).count();
        System.out.println("Generation " + universe.generation() + " has " + universe.population() + " cells, drawn as "
                + lit + " pixels");
        System.out.printf(Locale.ROOT, "%.0f frames a second%n", frames / seconds);
    }

    private static void openWindow(JLabel screen) {
        JFrame window = new JFrame("Life at 60 frames a second");
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.add(screen);
        window.pack();
        window.setVisible(true);
    }
}
