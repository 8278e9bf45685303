package dev.lifekit.web.io.picture;

import dev.lifekit.internal.support.Budget;
import dev.lifekit.io.internal.picture.DecodedPicture;

/** Takes the place of life-io's class of the same name, which needs java.desktop. */
public final class PictureDecoder {
    private PictureDecoder() {}

    @SuppressWarnings("DoNotCallSuggester") // decode() always throws, to refuse pictures in a web page
    public static DecodedPicture decode(byte[] file, int stateCount, Budget budget) {
        throw new IllegalArgumentException("this is a picture, and a web page can open only patterns that are text");
    }
}
