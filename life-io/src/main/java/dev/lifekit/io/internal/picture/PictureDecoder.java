package dev.lifekit.io.internal.picture;

import dev.lifekit.internal.support.Budget;

/**
 * Turns a PNG, GIF or JPEG file into cells. Reading reaches java.desktop through this class alone, so a runtime that has
 * no ImageIO needs to replace nothing else.
 */
public final class PictureDecoder {
    private PictureDecoder() {}

    /**
     * Decodes a whole file. {@code stateCount} is that of the rule under which it is read. If the picture cannot be read,
     * this throws {@link IllegalArgumentException} with the reason.
     */
    public static DecodedPicture decode(byte[] file, int stateCount, Budget budget) {
        try {
            PictureLimits.requireDesktop();
        } catch (UnsupportedOperationException missing) {
            throw new IllegalArgumentException(missing.getMessage(), missing);
        }
        return ImageFile.read(file, stateCount, budget);
    }
}
