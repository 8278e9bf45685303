package dev.lifekit.io.internal.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.support.Budget;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/**
 * Collects a file's text in memory, and throws {@link dev.lifekit.LimitExceededException} before it would fill the
 * heap.
 */
public final class TextBuffer extends ByteArrayOutputStream {
    private final Budget budget = Budget.ofHeap();

    @Override
    public synchronized void write(byte[] bytes, int from, int length) {
        if (length > buf.length - count) {
            int size = Math.max(count + length, buf.length + buf.length / 2);
            buf = budget.replace(budget.held(), size, () -> Arrays.copyOf(buf, size));
        }
        super.write(bytes, from, length);
    }

    public String text() {
        return budget.make(count, () -> toString(UTF_8));
    }
}
