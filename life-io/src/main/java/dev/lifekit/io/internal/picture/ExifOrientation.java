package dev.lifekit.io.internal.picture;

import dev.lifekit.Symmetry;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/**
 * Finds how a photograph must be turned to be upright. A camera stores the pixels as its sensor saw them, and notes the
 * turn in the JPEG's Exif data, which ImageIO does not read.
 */
final class ExifOrientation {
    private static final String START = "Exif\0\0";
    private static final short ORIENTATION_TAG = 0x0112;
    private static final int ENTRY_BYTES = 12;

    /** The rotation or reflection that makes a picture upright, for each Exif orientation from 1 to 8. */
    private static final List<Symmetry> TURNS = List.of(
            Symmetry.IDENTITY,
            Symmetry.FLIP_LEFT_RIGHT,
            Symmetry.ROTATE_180,
            Symmetry.FLIP_TOP_BOTTOM,
            Symmetry.FLIP_DIAGONAL,
            Symmetry.ROTATE_90,
            Symmetry.FLIP_ANTIDIAGONAL,
            Symmetry.ROTATE_270);

    private ExifOrientation() {}

    /**
     * Returns the symmetry that makes a JPEG upright. {@code head} is the file's start, one character for each byte.
     */
    static Symmetry of(byte[] file, String head) {
        int start = head.indexOf(START) + START.length();
        if (start < START.length()) {
            return Symmetry.IDENTITY;
        }
        // Exif data start with their byte order. Offset 4 holds the position of a list: a count, then the entries.
        ByteBuffer exif = ByteBuffer.wrap(file, start, file.length - start).slice();
        exif.order(head.startsWith("II", start) ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        try {
            int list = exif.getInt(4);
            for (int i = 0; i < exif.getShort(list); i++) {
                int entry = list + Short.BYTES + i * ENTRY_BYTES;
                if (exif.getShort(entry) == ORIENTATION_TAG) {
                    return TURNS.get(exif.getShort(entry + 8) - 1);
                }
            }
            return Symmetry.IDENTITY;
        } catch (IndexOutOfBoundsException damaged) {
            return Symmetry.IDENTITY; // image viewers also ignore damaged Exif data
        }
    }
}
