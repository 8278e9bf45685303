package dev.lifekit.io.internal.picture;

import dev.lifekit.Pattern;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import dev.lifekit.internal.support.Budget;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.time.Duration;
import java.util.function.IntConsumer;
import javax.imageio.IIOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Draws a pattern as an image or a PNG, or a run as a GIF. It makes ImageIO keep its buffer in memory, because by
 * default ImageIO would create a temporary file.
 */
public final class Encoder {
    static final String GIF_METADATA = "javax_imageio_gif_image_1.0";
    private static final String PNG_METADATA = "javax_imageio_png_1.0";

    private final Viewport view;
    private final PictureColours palette;

    public Encoder(Viewport view, PictureColours palette) {
        this.view = view;
        this.palette = palette;
    }

    public BufferedImage toImage(Pattern pattern) {
        int[] colours = palette.coloursFor(pattern);
        BufferedImage image = Budget.ofHeap()
                .make(
                        (long) view.width() * view.height() * Integer.BYTES,
                        () -> new BufferedImage(view.width(), view.height(), BufferedImage.TYPE_INT_RGB));
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        pattern.render(view, pixels, colours);
        palette.grid().ifPresent(colour -> view.drawGridLines(pixels, colour));
        return image;
    }

    public void writePng(Pattern pattern, OutputStream out) throws IOException {
        int[] colours = palette.coloursFor(pattern);
        BufferedImage image = new IndexedImage(view.width(), view.height(), colours, palette.grid(), true)
                .draw(pattern::render, view);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            IIOMetadataNode root = new IIOMetadataNode(PNG_METADATA);
            IIOMetadataNode comment = child(child(root, "tEXt"), "tEXtEntry");
            comment.setAttribute("keyword", "Comment");
            comment.setAttribute("value", CellNote.describe(view, colours));
            IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
            metadata.mergeTree(PNG_METADATA, root);
            writer.setOutput(stream);
            writer.write(new IIOImage(image, null, metadata));
        } catch (IIOException e) {
            throw e.getCause() instanceof IOException cause ? cause : e; // only the cause says why writing failed
        } finally {
            writer.dispose();
        }
        out.flush();
    }

    public void writeGif(
            Universe universe,
            int frames,
            long generationsPerFrame,
            Motion motion,
            Duration frameTime,
            IntConsumer progress,
            OutputStream out)
            throws IOException {
        int[] colours = palette.coloursFor(universe.rule());
        // ImageIO's GIF writer is much faster with a byte for each pixel than with packed pixels.
        IndexedImage frame = new IndexedImage(view.width(), view.height(), colours, palette.grid(), false);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageWriteParam plain = writer.getDefaultWriteParam();
            plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
            writer.setOutput(stream);
            writer.prepareWriteSequence(null);
            for (int i = 0; i < frames; i++) {
                universe.step(i == 0 ? 0 : generationsPerFrame);
                BigInteger passed = BigInteger.valueOf(generationsPerFrame).multiply(BigInteger.valueOf(i));
                BufferedImage image = frame.draw(universe::render, motion.viewAfter(passed, view));
                IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), plain);
                // Use mergeTree and not setFromTree, which would also drop the image size. The GIF writer silently
                // ignores metadata that has no size.
                metadata.mergeTree(GIF_METADATA, animation(frameTime, i == 0, colours));
                writer.writeToSequence(new IIOImage(image, null, metadata), plain);
                stream.flush();
                progress.accept(i + 1);
            }
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
        out.flush();
    }

    private IIOMetadataNode animation(Duration frameTime, boolean first, int[] colours) {
        IIOMetadataNode root = new IIOMetadataNode(GIF_METADATA);
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "none");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "FALSE");
        control.setAttribute("transparentColorIndex", "0");
        control.setAttribute("delayTime", String.valueOf((frameTime.toMillis() + 5) / 10));
        if (first) {
            IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, 0, 0}); // loop the GIF forever: block id 1, then a 16-bit count of 0
            child(child(root, "CommentExtensions"), "CommentExtension")
                    .setAttribute("value", CellNote.describe(view, colours));
        }
        return root;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        IIOMetadataNode child = new IIOMetadataNode(name);
        parent.appendChild(child);
        return child;
    }
}
