package dev.lifekit.cli.window;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import dev.lifekit.LifeRule;
import dev.lifekit.Patterns;
import dev.lifekit.Viewport;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.SampleModel;
import java.awt.image.WritableRaster;
import java.util.Map;
import javax.swing.JLabel;

/** The window's colours, icon and Swing look and feel. */
final class Theme {
    static final Color LIVE = new Color(0x6EE7B7);
    static final Color DEAD = new Color(0x0F141A);
    static final Color STAMP = new Color(0xFBBF24);
    static final Color GRID = new Color(0x1E2730);
    static final Color TENTH_GRID_LINE = new Color(0x2F3C49);
    static final Color OFF_BOARD = new Color(0x262E38);
    static final Color EDGE = new Color(0x6B7F95);
    static final Color PANEL = new Color(0x1A212A);
    static final Color TEXT = new Color(0xDDE4EC);
    static final Color QUIET_TEXT = new Color(0x8C9BAB);
    static final Color ERROR = new Color(0xFF9088);

    static final ColorModel RGB = new DirectColorModel(24, 0xFF0000, 0xFF00, 0xFF);

    private Theme() {}

    static void install() {
        FlatLaf.setGlobalExtraDefaults(
                Map.of("@background", hex(PANEL), "@foreground", hex(TEXT), "@accentColor", "#1F8A66"));
        FlatDarkLaf.setup();
    }

    /** Returns the rule's palette, or the window's colours if the rule has none of its own. */
    static int[] paletteOf(LifeRule rule) {
        return rule.hasOwnPalette() ? rule.palette() : new int[] {DEAD.getRGB(), LIVE.getRGB()};
    }

    static BufferedImage icon() {
        Viewport view = Viewport.of(-1, -1, 60, 60).withPixelsPerCell(12);
        int[] pixels = new int[view.width() * view.height()];
        Patterns.GLIDER.render(view, pixels, LIVE.getRGB(), DEAD.getRGB());
        return imageOf(pixels, view);
    }

    /** Returns an image that uses the array {@code pixels} directly, without copying it. */
    static BufferedImage imageOf(int[] pixels, Viewport view) {
        return imageOf(pixels, view, RGB);
    }

    static BufferedImage imageOf(int[] pixels, Viewport view, ColorModel colours) {
        SampleModel layout = colours.createCompatibleSampleModel(view.width(), view.height());
        WritableRaster raster = Raster.createWritableRaster(layout, new DataBufferInt(pixels, pixels.length), null);
        return new BufferedImage(colours, raster, false, null);
    }

    /**
     * Returns a label that shows its text as it is. By default, Swing would interpret text that starts with an html
     * tag.
     */
    static JLabel label(String text, Color colour) {
        JLabel label = new JLabel();
        label.putClientProperty("html.disable", true);
        label.setText(text);
        label.setForeground(colour);
        return label;
    }

    private static String hex(Color colour) {
        return "#" + Integer.toHexString(colour.getRGB()).substring(2);
    }
}
