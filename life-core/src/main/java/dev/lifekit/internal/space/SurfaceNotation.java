package dev.lifekit.internal.space;

import dev.lifekit.internal.space.Surface.Kind;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses and prints topologies, both in our names such as {@code torus:64x48} and as Golly's suffixes such as
 * {@code T64,48}. The message of an exception gives only the reason, and the caller adds the context.
 */
public final class SurfaceNotation {
    public static final int LONGEST_SIDE = 2_000_000_000;

    private static final String SIDE = "(\\d{1,30})(\\*)?([+-]\\d{1,30})?";
    private static final Pattern SUFFIX = Pattern.compile(":?([ptkcs])" + SIDE + "(?:," + SIDE + ")?");
    private static final Pattern NAMED = Pattern.compile("(bounded|torus|walled):(\\d{1,30})[x,](\\d{1,30})");

    /**
     * The width or the height in Golly's notation for a board, such as the {@code 10*+1} in {@code K10*+1,20}. There
     * the edges are 10 long, {@code *} reverses one where they are joined, and {@code +1} shifts it by a cell.
     */
    private record Dimension(
            int length, boolean twisted, @Nullable String shift) {
        int reducedShift() {
            return shift == null || length == 0
                    ? 0
                    : new BigInteger(shift).mod(BigInteger.valueOf(length)).intValue();
        }

        /**
         * Returns how far cells move sideways, 0 or 1, when they cross the twisted edge of a Klein bottle. Golly shifts
         * by one cell at most, and only if the edge's length is even.
         */
        int twistShift() {
            return length % 2 == 0 && reducedShift() != 0 ? 1 : 0;
        }
    }

    private SurfaceNotation() {}

    public static Surface parse(String text) {
        String spelling = text.replaceAll("\\s+", "").toLowerCase(Locale.ROOT);
        if (spelling.equals("plane")) {
            return Surface.PLANE;
        }
        Matcher named = NAMED.matcher(spelling);
        if (named.matches()) {
            Kind kind = switch (named.group(1)) {
                case "torus" -> Kind.TORUS;
                case "walled" -> Kind.LIVE_WALLS;
                default -> Kind.DEAD_EDGES;
            };
            return finite(kind, length(named.group(2)), length(named.group(3)));
        }
        Matcher suffix = SUFFIX.matcher(spelling);
        require(
                suffix.matches(),
                "expected plane, bounded:64x48, torus:64x48, walled:64x48 or a Golly suffix such as K10*+1,6");
        Dimension x = new Dimension(length(suffix.group(2)), suffix.group(3) != null, suffix.group(4));
        boolean square = suffix.group(5) == null;
        Dimension y = square
                ? new Dimension(x.length(), false, null)
                : new Dimension(length(suffix.group(5)), suffix.group(6) != null, suffix.group(7));
        char letter = suffix.group(1).charAt(0);
        require(letter != 's' || square, "a sphere has one size, as in S30");
        return fromSuffix(letter, x, y);
    }

    /** Returns a board with a finite width and height, whose edges are not shifted where they join. */
    public static Surface finite(Kind kind, int width, int height) {
        require(
                Math.min(width, height) >= 1 && Math.max(width, height) <= LONGEST_SIDE,
                "a board's sides must be from 1 to " + LONGEST_SIDE + ", not " + width + "x" + height);
        return new Surface(kind, width, height, 0, 0);
    }

    private static Surface fromSuffix(char letter, Dimension x, Dimension y) {
        boolean shifted = x.shift() != null || y.shift() != null;
        boolean finite = x.length() > 0 && y.length() > 0;
        require(letter == 'k' || !(x.twisted() || y.twisted()), "only a Klein bottle has a twist (*)");
        require(letter == 'k' || letter == 't' || !shifted, "only a torus or a Klein bottle has a shift");
        require(letter == 'p' || letter == 't' || finite, "only P and T may have an infinite side (0)");
        if (x.length() == 0 && y.length() == 0 && !shifted) {
            return Surface.PLANE;
        }
        return switch (letter) {
            case 'p' -> new Surface(Kind.DEAD_EDGES, x.length(), y.length(), 0, 0);
            case 't' -> {
                require(x.shift() == null || y.shift() == null, "only one side of a torus may have a shift");
                require(finite || !shifted, "a torus with a shift cannot have an infinite side");
                yield new Surface(Kind.TORUS, x.length(), y.length(), x.reducedShift(), y.reducedShift());
            }
            case 'k' -> {
                require(!(x.twisted() && y.twisted()), "a Klein bottle has one twist (*); C has two");
                require((x.twisted() ? y : x).shift() == null, "a Klein bottle's shift goes on its twisted side");
                Kind kind = x.twisted() ? Kind.KLEIN_TWISTED_X : Kind.KLEIN_TWISTED_Y;
                yield new Surface(kind, x.length(), y.length(), x.twistShift(), y.twistShift());
            }
            default -> finite(letter == 'c' ? Kind.CROSS_SURFACE : Kind.SPHERE, x.length(), y.length());
        };
    }

    /** Returns a name such as {@code plane} or {@code torus:64x48} if one fits, or else Golly's grid suffix. */
    public static String print(Surface surface) {
        if (surface.isFinite() && !surface.hasIrregularEdges()) {
            return (surface.hasGhosts() ? "torus:" : "bounded:") + surface.width() + "x" + surface.height();
        }
        return surface.isPlane() ? "plane" : suffix(surface);
    }

    /**
     * Returns the board as Golly writes it after a rule and a colon, such as {@code T64,48}. Golly has no notation for
     * a board walled in by live cells, so that is written like {@code walled:64x48}.
     */
    public static String suffix(Surface surface) {
        String x = String.valueOf(surface.width());
        String y = String.valueOf(surface.height());
        String shiftX = surface.shiftX() == 0 ? "" : "+" + surface.shiftX();
        String shiftY = surface.shiftY() == 0 ? "" : "+" + surface.shiftY();
        return switch (surface.kind()) {
            case DEAD_EDGES -> "P" + x + "," + y;
            case LIVE_WALLS -> "walled:" + x + "x" + y;
            case TORUS -> "T" + x + shiftX + "," + y + shiftY;
            case KLEIN_TWISTED_X -> "K" + x + "*" + shiftX + "," + y;
            case KLEIN_TWISTED_Y -> "K" + x + "," + y + "*" + shiftY;
            case CROSS_SURFACE -> "C" + x + "," + y;
            case SPHERE -> "S" + x;
        };
    }

    private static int length(String digits) {
        BigInteger length = new BigInteger(digits);
        require(
                length.compareTo(BigInteger.valueOf(LONGEST_SIDE)) <= 0,
                "a side of " + length + " is past the limit of " + LONGEST_SIDE);
        return length.intValue();
    }

    private static void require(boolean condition, String cause) {
        if (!condition) {
            throw new IllegalArgumentException(cause);
        }
    }
}
