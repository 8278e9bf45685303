package dev.lifekit.io.internal.picture;

import dev.lifekit.internal.support.Budget;

/**
 * Turns a PNG, GIF or JPEG file into cells. Readers use java.desktop only through this class, so a build for a platform
 * without ImageIO has to replace only this class.
 */
public final class PictureDecoder {
    private PictureDecoder() {}

    /**
     * Decodes a whole file. {@code stateCount} is the number of states that the rule has. If the picture cannot be
     * read, this throws {@link IllegalArgumentException} with the reason.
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
