package dev.lifekit.io.internal.picture;

import dev.lifekit.Pattern;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import dev.lifekit.internal.access.Internals;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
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
 * Writes a pattern as a PNG, or a run as a GIF. It makes ImageIO keep its buffer in memory, because by default ImageIO
 * would create a temporary file.
 */
public final class Encoder {
    private static final String GIF_METADATA = "javax_imageio_gif_image_1.0";

    private final Viewport view;
    private final PictureColours palette;

    public Encoder(Viewport view, PictureColours palette) {
        this.view = view;
        this.palette = palette;
    }

    public void writePng(Pattern pattern, OutputStream out) throws IOException {
        int stateCount = Math.max(2, Internals.layersOf(pattern).highestState() + 1);
        IndexedImage frame = new IndexedImage(view, palette.coloursFor(stateCount), palette.grid());
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(frame.draw(pattern::render), "png", stream);
        } catch (IIOException e) {
            throw e.getCause() instanceof IOException cause ? cause : e; // ImageIO's own message omits the reason
        }
        out.flush();
    }

    public void writeGif(
            Universe universe,
            int frames,
            long generationsPerFrame,
            Duration frameTime,
            IntConsumer progress,
            OutputStream out)
            throws IOException {
        IndexedImage frame = new IndexedImage(view, palette.coloursFor(universe.rule()), palette.grid());
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageWriteParam plain = writer.getDefaultWriteParam();
            plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
            writer.setOutput(stream);
            writer.prepareWriteSequence(null);
            for (int i = 0; i < frames; i++) {
                universe.step(i == 0 ? 0 : generationsPerFrame);
                BufferedImage image = frame.draw(universe::render);
                IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), plain);
                // Use mergeTree and not setFromTree, which would also drop the image size. The GIF writer silently
                // ignores metadata that has no size.
                metadata.mergeTree(GIF_METADATA, animation(frameTime, i == 0));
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

    private static IIOMetadataNode animation(Duration frameTime, boolean first) {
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
            loop.setUserObject(new byte[] {1, 0, 0}); // sub-block 1, the number of loops: 0 is for ever
        }
        return root;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        IIOMetadataNode child = new IIOMetadataNode(name);
        parent.appendChild(child);
        return child;
    }
}
