package dev.lifekit.io.internal.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.Symmetry;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.support.Budget;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads the first image of a PNG, GIF or JPEG file through ImageIO, and turns it into cells. */
final class ImageFile {
    /** How many bytes of a file are searched for a {@link CellNote} and for Exif data. Both come before the pixels. */
    private static final int HEAD_BYTES = 1 << 16;

    private final byte[] file;
    private final String format;

    // The offset of the decoded image within the whole picture. It is 0 except in a GIF, whose frames may be smaller.
    private int left;
    private int top;

    private ImageFile(byte[] file) {
        this.file = file;
        format = file[0] == 'G' ? "GIF" : file[1] == 'P' ? "PNG" : "JPEG";
    }

    static DecodedPicture read(byte[] file, int stateCount, Budget budget) {
        ImageFile picture = new ImageFile(file);
        BufferedImage image = picture.decode(budget);
        String head = new String(file, 0, Math.min(file.length, HEAD_BYTES), ISO_8859_1);
        return CellNote.read(head, image, stateCount, budget).orElseGet(() -> picture.darkCells(image, head, budget));
    }

    private BufferedImage decode(Budget budget) {
        ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
        try {
            // The JPEG reader fills a damaged part with grey, and only warns of it.
            List<String> faults = new ArrayList<>();
            reader.addIIOReadWarningListener((source, warning) -> {
                if (warning.matches("(?is).*(truncated|premature|bad huffman).*")) {
                    faults.add(warning);
                }
            });
            // Metadata are ignored, since a small compressed comment could fill the heap.
            reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(file)), true, true);
            int width = ask(() -> reader.getWidth(0));
            int height = ask(() -> reader.getHeight(0));
            PictureLimits.requireSize(width, height);
            ImageTypeSpecifier type = ask(() -> reader.getImageTypes(0).next());
            // For a progressive JPEG, the decoder also holds two bytes for each byte of the image.
            long bits = type.getColorModel().getPixelSize() * (format.equals("JPEG") ? 3L : 1L);
            budget.charge(file.length + (width * bits / Byte.SIZE + 1) * height);
            BufferedImage image = ask(() -> reader.read(0));
            if (!faults.isEmpty()) {
                throw new IllegalArgumentException("the " + format + " is damaged or cut short: " + faults.get(0));
            }
            if (format.equals("GIF")) {
                IIOMetadataNode metadata =
                        (IIOMetadataNode) ask(() -> reader.getImageMetadata(0).getAsTree(Encoder.GIF_METADATA));
                IIOMetadataNode place = (IIOMetadataNode)
                        metadata.getElementsByTagName("ImageDescriptor").item(0);
                left = Integer.parseInt(place.getAttribute("imageLeftPosition"));
                top = Integer.parseInt(place.getAttribute("imageTopPosition"));
            }
            return image;
        } finally {
            reader.dispose();
        }
    }

    /** Calls ImageIO, whose readers throw unchecked exceptions as well as checked ones for a damaged file. */
    private <T> T ask(Callable<T> question) {
        try {
            return question.call();
        } catch (Exception e) {
            boolean isExplained = e instanceof IOException && !(e instanceof EOFException) && e.getCause() == null;
            throw new IllegalArgumentException(
                    "the " + format + " is damaged or cut short" + (isExplained ? ": " + e.getMessage() : ""), e);
        }
    }

    private DecodedPicture darkCells(BufferedImage image, String head, Budget budget) {
        Layers cells = DarkPixels.of(image, budget);
        Bounds frame = Bounds.of(0, 0, image.getWidth(), image.getHeight());
        if (format.equals("GIF")) {
            // A GIF's width and height follow its six-byte signature, such as "GIF89a".
            ByteBuffer start = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
            frame = Bounds.of(0, 0, start.getChar(6), start.getChar(8));
            cells = cells.map(tree -> tree.translate(left, top, budget));
        }
        Symmetry turn = format.equals("JPEG") ? ExifOrientation.of(file, head) : Symmetry.IDENTITY;
        if (turn != Symmetry.IDENTITY) {
            Bounds turned = Pattern.filled(frame).transform(turn).bounds();
            cells = Internals.layersOf(
                    Internals.patternOf(cells).transform(turn).translate(-turned.x(), -turned.y()));
            frame = Bounds.of(0, 0, turned.width(), turned.height());
        }
        List<String> warnings = cells.live().isEmpty()
                ? List.of("No cell is alive, because no pixel of the picture is both dark and opaque")
                : List.of();
        return new DecodedPicture(cells, frame, false, warnings);
    }
}
