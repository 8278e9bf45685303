package dev.lifekit.io.internal.stream;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.concurrent.ThreadLocalRandom;

/** Replaces a file all at once: it writes a hidden file beside it, forces that to the disk and renames it. */
public final class AtomicFile {
    /** The most symbolic links to follow in a chain. Linux has the same limit. */
    private static final int MOST_LINKS = 40;

    /** Writes the whole of a file. It may close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path path, Content content) throws IOException {
        Path target = followLinks(path);
        boolean exists = Files.exists(target);
        if (isDescriptor(target) || (exists && !Files.isRegularFile(target))) {
            try (OutputStream out = Files.newOutputStream(target, WRITE, APPEND)) {
                content.writeTo(out);
            }
            return;
        }
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(path.toString());
        }
        Path temporary = createBeside(target, path);
        try {
            if (exists) {
                copyAccess(target, temporary);
            }
            fill(temporary, content);
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /**
     * Follows symbolic links to the file that they name. Unlike {@code toRealPath}, this also follows a link to a file
     * that does not exist yet.
     */
    private static Path followLinks(Path path) throws IOException {
        Path target = path.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target) && !isDescriptor(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(path.toString(), null, "Too many levels of symbolic links");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /**
     * Whether the path names an open file descriptor, as /dev/stdout does. The file behind it must be written to, not
     * replaced.
     */
    private static boolean isDescriptor(Path path) {
        return path.toString().matches("/(dev|proc/[^/]+)/fd/\\d+");
    }

    /**
     * Creates the temporary file in the target's folder. It avoids {@code createTempFile}, which ignores the umask.
     * Errors mention the path that the caller gave, and not the temporary one.
     */
    private static Path createBeside(Path target, Path named) throws IOException {
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path temporary = target.resolveSibling(".life-" + unique + ".tmp");
        try {
            return Files.createFile(temporary);
        } catch (NoSuchFileException e) {
            throw new NoSuchFileException(named.toString(), null, "Its folder does not exist");
        } catch (AccessDeniedException e) {
            throw new AccessDeniedException(named.toString(), null, "Its folder cannot be written to");
        } catch (FileSystemException e) {
            throw new FileSystemException(named.toString(), null, e.getReason());
        }
    }

    private static void copyAccess(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view == null) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
        try {
            view.setPermissions(old.permissions());
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException ignored) {
            // Keeping the old file's owner is optional: only a privileged user may set it, and some file systems have
            // no owners at all.
        }
    }

    private static void fill(Path temporary, Content content) throws IOException {
        // Write through a channel, because its stream stops when the thread is interrupted.
        try (OutputStream out = Channels.newOutputStream(FileChannel.open(temporary, WRITE))) {
            content.writeTo(out);
        }
        try (FileChannel channel = FileChannel.open(temporary, WRITE)) {
            channel.force(false);
        }
    }
}
