package dev.lifekit.web.io.picture;

import dev.lifekit.internal.support.Budget;
import dev.lifekit.io.internal.picture.DecodedPicture;

/** Takes the place of life-io's class of the same name, which needs java.desktop. */
public final class PictureDecoder {
    private PictureDecoder() {}

    @SuppressWarnings("DoNotCallSuggester") // it always throws, but life-io must call it to tell the user why
    public static DecodedPicture decode(byte[] file, int stateCount, Budget budget) {
        throw new IllegalArgumentException("this is a picture, and a web page can open only patterns that are text");
    }
}
