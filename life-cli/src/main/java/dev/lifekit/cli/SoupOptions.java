package dev.lifekit.cli;

import com.google.gson.JsonObject;
import dev.lifekit.analysis.SoupSearch;
import dev.lifekit.cli.support.Messages;
import dev.lifekit.viewer.Text;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options that choose which soups a census runs. They are either LifeKit's own, made from a numeric seed, or those
 * of the online census Catagolue, made from a text that it calls a root.
 */
final class SoupOptions {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})(?:\\s*[xX×]\\s*(\\d{1,9}))?");
    private static final int USUAL_SIDE = 16;
    private static final double USUAL_DENSITY = 0.5;

    private boolean seeded;
    private long seed;
    private int width = USUAL_SIDE;
    private int height = USUAL_SIDE;
    private double density = USUAL_DENSITY;

    @Option(
            names = "--root",
            paramLabel = "TEXT",
            description = "Take Catagolue's soups for this root, in place of a seed.")
    private @Nullable String root;

    @Option(
            names = "--symmetry",
            paramLabel = "NAME",
            description =
                    "With --root, use this symmetry of Catagolue's, such as D8_1. The default is C1, which is none.")
    private @Nullable String symmetry;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "Draw the soups from this whole number. The default is 0.")
    void setSeed(long seed) {
        this.seed = seed;
        seeded = true;
    }

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "The size of a soup, or one side of a square. The default is 16x16.")
    void setSize(String text) {
        Matcher size = SIZE.matcher(text.strip());
        if (!size.matches()) {
            throw new UsageException("--size takes a width and a height such as 32x20, not \"" + text + "\"");
        }
        width = Integer.parseInt(size.group(1));
        height = size.group(2) == null ? width : Integer.parseInt(size.group(2));
        seeded = true;
    }

    @Option(
            names = "--density",
            paramLabel = "D",
            description = "The chance that a cell is alive, such as 0.375 or 37.5%%. The default is 0.5.")
    void setDensity(String text) {
        String number = text.strip();
        try {
            density = number.endsWith("%")
                    ? new BigDecimal(number.substring(0, number.length() - 1).strip())
                            .movePointLeft(2)
                            .doubleValue()
                    : new BigDecimal(number).doubleValue();
        } catch (NumberFormatException | ArithmeticException e) {
            throw new UsageException("--density takes a chance such as 0.375 or 37.5%, not \"" + text + "\"");
        }
        seeded = true;
    }

    /** Returns a builder for a search of the soups that these options choose. */
    SoupSearch.Builder builder() {
        if (root == null && symmetry != null) {
            throw new UsageException("--symmetry is for Catagolue's soups, so it needs --root TEXT");
        }
        if (root != null && seeded) {
            throw new UsageException("--root fixes every cell of a soup, so leave out --seed, --size and --density");
        }
        try {
            return root == null
                    ? SoupSearch.builder().seed(seed).size(width, height).density(density)
                    : SoupSearch.builder().root(root, symmetry());
        } catch (IllegalArgumentException refusal) {
            throw new UsageException(Messages.cause(refusal));
        }
    }

    private String symmetry() {
        return Objects.requireNonNullElse(symmetry, "C1");
    }

    /** Describes for a report where the soups come from, such as {@code from seed 1}. */
    String describe() {
        if (root != null) {
            return "from root " + Text.printable(root) + " with symmetry " + symmetry();
        }
        boolean usual = width == USUAL_SIDE && height == USUAL_SIDE && density == USUAL_DENSITY;
        return "from seed " + seed + (usual ? "" : " (" + width + "x" + height + ", density " + density + ")");
    }

    void addTo(JsonObject report) {
        if (root != null) {
            report.addProperty("root", root);
            report.addProperty("symmetry", symmetry());
        } else {
            report.addProperty("seed", seed);
            report.addProperty("width", width);
            report.addProperty("height", height);
            report.addProperty("density", density);
        }
    }
}
