package dev.lifekit.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LifeRule;
import dev.lifekit.StepInterruptedException;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;
import dev.lifekit.io.internal.format.FormatDetector;
import dev.lifekit.io.internal.format.RuleOptions;
import dev.lifekit.io.internal.stream.IoTask;
import dev.lifekit.io.internal.stream.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * Reads pattern files as {@link PatternFiles} does, with options. It is immutable, so a service can keep one for all
 * requests.
 *
 * <pre>{@code
 * PatternReader reader = PatternFiles.reader().withRuleFolder(rules).withMemoryLimit(16 << 20);
 * PatternFile file = reader.read(upload);
 * }</pre>
 */
public final class PatternReader {
    private static final String JOB = "Reading the pattern";

    static final PatternReader DEFAULT = new PatternReader(new RuleOptions(List.of(), null), Long.MAX_VALUE);

    private final RuleOptions rules;
    private final long memoryLimit;

    private PatternReader(RuleOptions rules, long memoryLimit) {
        this.rules = rules;
        this.memoryLimit = memoryLimit;
    }

    /**
     * Returns a reader that also looks in {@code folder}, on any file system, for the {@code NAME.rule} of a rule that
     * a pattern names. It first looks in the pattern file itself, then in the folders in the
     * order given, and last in the folder of a pattern that is read from a path. Neither a rule's name nor a symbolic
     * link can make it read a rule file outside those folders.
     */
    public PatternReader withRuleFolder(Path folder) {
        return new PatternReader(rules.withFolder(Objects.requireNonNull(folder, "folder")), memoryLimit);
    }

    /**
     * Returns a reader that gives every file this rule in place of its own, as {@link PatternFile#withRule} does. It
     * accepts a file even if the file's own rule is unknown, or lacks states that the file uses. The board is still the
     * file's. If {@code rule} has more than two states, the numbers in CSV and JSON are read as states.
     */
    public PatternReader withRule(LifeRule rule) {
        return new PatternReader(new RuleOptions(rules.folders(), Objects.requireNonNull(rule, "rule")), memoryLimit);
    }

    /**
     * Returns a reader that refuses a file once reading it would take more than about {@code bytes} of memory. That
     * counts working space, which is several times what the pattern keeps, but not about 200 KB of buffers. Whatever
     * the limit, it stops before the heap is full. The cause of such a refusal is a
     * {@link dev.lifekit.LimitExceededException}.
     *
     * @throws IllegalArgumentException if {@code bytes} is not positive
     */
    public PatternReader withMemoryLimit(long bytes) {
        if (bytes <= 0) {
            throw new IllegalArgumentException("A memory limit must be 1 byte or more, not " + bytes);
        }
        return new PatternReader(rules, bytes);
    }

    /**
     * Reads a file.
     *
     * @throws PatternFormatException if it is not a pattern that can be read, or is past a limit
     * @throws IOException if it cannot be opened or read, or the thread is interrupted
     */
    public PatternFile read(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            throw new FileSystemException(path.toString(), null, "Is a directory");
        }
        try (InputStream in = Files.newInputStream(path)) {
            return withRuleFolder(path.toAbsolutePath().resolveSibling(".")).read(in, path.toString());
        }
    }

    /**
     * Reads a stream to its end, and leaves it open.
     *
     * @throws PatternFormatException if it is not a pattern that can be read, or is past a limit
     * @throws IOException if the stream fails, or the thread is interrupted
     */
    public PatternFile read(InputStream in) throws IOException {
        return read(Objects.requireNonNull(in, "in"), "");
    }

    /**
     * Reads the text of a file, such as RLE from the clipboard.
     *
     * @throws PatternFormatException if it is not a pattern that can be read, or is past a limit
     * @throws StepInterruptedException if the thread is interrupted
     */
    public PatternFile parse(String text) throws PatternFormatException {
        try {
            return read(new ByteArrayInputStream(Budget.ofHeap().make(text.length(), () -> text.getBytes(UTF_8))));
        } catch (PatternFormatException e) {
            throw e;
        } catch (InterruptedIOException e) {
            throw new StepInterruptedException(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw new AssertionError("Reading from memory cannot fail", e);
        }
    }

    private PatternFile read(InputStream in, String name) throws IOException {
        try (Source source = new Source(in, name, Budget.of(JOB, memoryLimit, Stop.ON_INTERRUPT))) {
            return PatternFile.of(IoTask.run(JOB, () -> FormatDetector.read(source, rules)));
        }
    }
}
