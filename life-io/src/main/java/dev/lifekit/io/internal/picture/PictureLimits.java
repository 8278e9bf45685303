package dev.lifekit.io.internal.picture;

import dev.lifekit.LimitExceededException;

/** Checks what reading or writing any picture requires: a size within the limits, and the module java.desktop. */
public final class PictureLimits {
    /** The longest side of a GIF, in pixels. It applies to all formats, so that any picture can be written in each. */
    private static final int LONGEST_SIDE = 65_535;

    private static final int MOST_PIXELS = 1 << 28;

    private PictureLimits() {}

    public static void requireSize(int width, int height) {
        if (Math.max(width, height) > LONGEST_SIDE || (long) width * height > MOST_PIXELS) {
            throw new LimitExceededException("A picture of " + width + "x" + height
                    + " pixels is past the limit of 65,535 on a side and 2^28 in all");
        }
    }

    /** Throws {@link UnsupportedOperationException} if the optional module java.desktop is absent. */
    public static void requireDesktop() {
        try {
            Class.forName("javax.imageio.ImageIO", false, PictureLimits.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new UnsupportedOperationException(
                    "Pictures need the module java.desktop; require it, or run with --add-modules java.desktop", e);
        }
    }
}
