package dev.lifekit.io;

import static dev.lifekit.io.Samples.GLIDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicWriteTest {
    private static final String OLD = "3o!\n";
    private static final PatternFile NEW = PatternFile.of(GLIDER);

    @TempDir
    Path folder;

    private Path target;

    @BeforeEach
    void writeTheOldFile() throws IOException {
        target = Files.writeString(folder.resolve("old.rle"), OLD);
    }

    @AfterEach
    void clearAnyInterrupt() {
        Thread.interrupted();
    }

    @Test
    void replacesAFileAndLeavesNothingElse() throws IOException {
        PatternFiles.write(NEW, target);
        assertThat(PatternFiles.read(target)).isEqualTo(NEW);
        assertThat(folder.toFile().list()).containsExactly("old.rle");
    }

    @Test
    void zipsByTheName() throws IOException {
        Path zipped = folder.resolve("new.MC.GZ");
        PatternFiles.write(NEW, zipped);
        assertThat(Files.readAllBytes(zipped)).startsWith(0x1F, 0x8B);
        assertThat(PatternFiles.read(zipped).format()).isEqualTo(PatternFormat.MACROCELL);
    }

    @Test
    void aRefusalLeavesTheOldFile() throws IOException {
        PatternFile huge = PatternFiles.parse(Samples.solidMacrocell(50));
        assertThatThrownBy(() -> PatternFiles.write(huge, target)).isInstanceOf(LimitExceededException.class);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PatternFiles.write(NEW, folder.resolve("new.txt")))
                .withMessageContaining(".rle, .cells");
        assertUntouched();
    }

    @Test
    void anInterruptLeavesTheOldFile() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> PatternFiles.write(NEW, target)).isInstanceOf(IOException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertUntouched();
    }

    @Test
    void aProcessKilledHalfWayLeavesTheOldFile() throws Exception {
        Process writer = Samples.start("-Xmx256m", StalledWrite.class, target.toString());
        try {
            assertThat(writer.inputReader().lines().anyMatch("half way"::equals))
                    .isTrue();
        } finally {
            writer.destroyForcibly().waitFor();
        }
        assertThat(target).hasContent(OLD);
    }

    /** Starts to write about 8 MB. A writer asks now and then whether it is interrupted, and this thread then stalls for good. */
    static final class StalledWrite extends Thread {
        private final Path path;

        private StalledWrite(Path path) {
            this.path = path;
        }

        public static void main(String[] arguments) {
            new StalledWrite(Path.of(arguments[0])).start();
        }

        @Override
        public void run() {
            try {
                PatternFiles.write(PatternFile.of(Pattern.random(1000, 1000, 1, 0)), path, PatternFormat.LIFE_106);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public boolean isInterrupted() {
            File[] files = path.getParent().toFile().listFiles();
            if (Arrays.stream(files).mapToLong(File::length).sum() >= 100_000) {
                System.out.println("half way");
                new Semaphore(0).acquireUninterruptibly();
            }
            return false;
        }
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void followsALinkAndKeepsPermissions() throws IOException {
        Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.rle"), target.getFileName());
        PatternFiles.write(NEW, link);
        assertThat(link).isSymbolicLink();
        assertThat(PatternFiles.read(target)).isEqualTo(NEW);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(target)))
                .isEqualTo("rw-r-----");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void refusesALoopOfLinks() throws IOException {
        Path loop = Files.createSymbolicLink(folder.resolve("loop.rle"), Path.of("loop.rle"));
        assertThatThrownBy(() -> PatternFiles.write(NEW, loop)).hasMessageContaining("symbolic links");
    }

    @Test
    void errorsNameThePathThatWasGiven() {
        Path lost = folder.resolve("missing").resolve("new.rle");
        assertThatThrownBy(() -> PatternFiles.write(NEW, lost))
                .isInstanceOf(NoSuchFileException.class)
                .hasMessageStartingWith(lost.toString());
        assertThatThrownBy(() -> PatternFiles.read(folder)).hasMessage(folder + ": Is a directory");
    }

    private void assertUntouched() {
        assertThat(target).hasContent(OLD);
        assertThat(folder.toFile().list()).containsExactly("old.rle");
    }
}
