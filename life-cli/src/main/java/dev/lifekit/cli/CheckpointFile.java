package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.lifekit.LimitExceededException;
import dev.lifekit.StepInterruptedException;
import dev.lifekit.cli.support.Messages;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * The file in which a long job keeps its progress. It is a ZIP archive, which gives it named entries and a checksum for
 * each. Every checkpoint has the entries {@code lifekit-checkpoint}, which holds the version of the format, and {@code
 * job}, which holds the kind of job. Later releases must be able to read what this one writes.
 *
 * <p>A new checkpoint is written to a temporary file and then renamed, so the path never holds half of one. The
 * temporary file always has the same name. So if a killed process leaves one behind, the next process replaces it.
 */
final class CheckpointFile {
    /** How often a running job saves its checkpoint. */
    static final Duration INTERVAL = Duration.ofMinutes(2);

    private static final String VERSION_ENTRY = "lifekit-checkpoint";
    private static final String VERSION = "1";

    /** Writes a job's progress as entries of the ZIP archive. */
    interface Saver {
        void save(ZipOutputStream zip) throws IOException;
    }

    /** Reads a job's progress from the entries of the ZIP archive. */
    interface Loader<T> {
        T load(ZipFile zip) throws IOException;
    }

    private final Path path;
    private final Path temporary;
    private final String job;
    private final StandardStreams streams;

    /** Whether the file is known to be this job's checkpoint. {@link #remove} deletes it only then. */
    private boolean isOurs;

    /** Prepares a checkpoint without touching the file. {@code job} is "run" or "census". */
    CheckpointFile(Path path, String job, StandardStreams streams) {
        this.path = path;
        this.job = job;
        this.streams = streams;
        temporary = path.resolveSibling("." + path.getFileName() + ".life-tmp");
    }

    /**
     * Returns what {@code loader} makes of the checkpoint, or nothing if there is no file.
     *
     * @throws IOException if the file is not a checkpoint, is damaged or belongs to another job
     */
    <T> Optional<T> load(Loader<T> loader) throws IOException {
        if (!Files.exists(path)) {
            return Optional.empty();
        }
        if (!Files.isRegularFile(path)) {
            throw refusal("is not a checkpoint");
        }
        try (ZipFile zip = new ZipFile(path.toFile())) {
            if (!text(zip, VERSION_ENTRY).equals(VERSION)) {
                throw refusal("is a checkpoint that needs a later LifeKit");
            }
            requireSame("command", text(zip, "job").equals(job));
            T loaded = loader.load(zip);
            isOurs = true;
            return Optional.of(loaded);
        } catch (ZipException | EOFException | IllegalArgumentException unreadable) {
            throw refusal("is damaged, or is not a checkpoint");
        }
    }

    /**
     * Throws if the checkpoint belongs to another job. {@code same} tells whether a setting in the checkpoint matches
     * that of the present job, and {@code what} names that setting, such as "rule".
     */
    void requireSame(String what, boolean same) throws IOException {
        if (!same) {
            throw refusal("is the checkpoint of another job, with a different " + what);
        }
    }

    private IOException refusal(String cause) {
        return new IOException(path + " " + cause + "; remove it to start afresh, or choose another file");
    }

    /** Opens an entry after verifying its checksum. {@link ZipFile} does not verify checksums. */
    static InputStream open(ZipFile zip, String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new ZipException("No entry " + name);
        }
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            in.transferTo(OutputStream.nullOutputStream());
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException("Wrong checksum for " + name);
            }
        }
        return zip.getInputStream(entry);
    }

    static String text(ZipFile zip, String name) throws IOException {
        try (InputStream in = open(zip, name)) {
            return new String(in.readAllBytes(), UTF_8).strip();
        }
    }

    static void putText(ZipOutputStream zip, String name, Object value) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write((value.toString().strip() + "\n").getBytes(UTF_8));
    }

    /**
     * Replaces the checkpoint, and returns whether that worked. A failure, such as a full disk, is only a warning,
     * since the job may still finish. The earlier checkpoint is then kept.
     */
    boolean save(Saver saver) {
        try {
            replace(saver);
            isOurs = true;
            return true;
        } catch (IOException | LimitExceededException | StepInterruptedException failure) {
            if (!Thread.currentThread().isInterrupted()) {
                streams.tell("Cannot write the checkpoint " + path + ": " + Messages.cause(failure));
            }
            return false;
        }
    }

    /**
     * Saves a checkpoint although this thread has been interrupted. The interrupt flag would stop the writing, so it is
     * cleared first and set again afterwards.
     */
    boolean saveAfterInterrupt(Saver saver) {
        Thread.interrupted();
        try {
            return save(saver);
        } finally {
            Thread.currentThread().interrupt();
        }
    }

    private void replace(Saver saver) throws IOException {
        Files.deleteIfExists(temporary);
        try {
            try (FileChannel channel = createTemporary();
                    ZipOutputStream zip =
                            new ZipOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel)))) {
                zip.setLevel(Deflater.BEST_SPEED);
                putText(zip, VERSION_ENTRY, VERSION);
                putText(zip, "job", job);
                saver.save(zip);
                zip.finish();
                zip.flush();
                channel.force(false);
            }
            Files.move(temporary, path, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** Creates a file that only its owner may read, because the job's input and result may be private. */
    private FileChannel createTemporary() throws IOException {
        return temporary.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? FileChannel.open(
                        temporary,
                        Set.of(CREATE_NEW, WRITE),
                        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))
                : FileChannel.open(temporary, CREATE_NEW, WRITE);
    }

    /** Removes the checkpoint of a job that is done, and any temporary file that a killed process left. */
    void remove() throws IOException {
        if (Files.exists(temporary)) {
            Files.delete(temporary);
        }
        if (isOurs) {
            Files.deleteIfExists(path);
        }
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
