package dev.lifekit.cli.support;

import dev.lifekit.LimitExceededException;
import dev.lifekit.StepInterruptedException;
import dev.lifekit.viewer.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;

/** Puts failures and lists of choices into words for the user. */
public final class Messages {
    private Messages() {}

    /** Returns the cause of a failure, on one line. */
    public static String cause(Throwable failure) {
        if (failure instanceof UncheckedIOException unchecked && unchecked.getCause() != null) {
            return cause(unchecked.getCause());
        }
        String message = failure.getMessage();
        if (failure instanceof NoSuchFileException missing && missing.getReason() == null) {
            message += ": no such file or folder";
        } else if (failure instanceof AccessDeniedException denied && denied.getReason() == null) {
            message += ": permission denied";
        } else if (failure instanceof OutOfMemoryError) {
            message = "Out of memory, with a heap of " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB; allow more with LIFE_OPTS=-Xmx<size>";
        } else if (message == null || !isExpected(failure)) {
            message = "Internal error: " + failure;
        }
        return Text.printable(message);
    }

    private static boolean isExpected(Throwable failure) {
        return failure instanceof IOException
                || failure instanceof IllegalArgumentException
                || failure instanceof LimitExceededException
                || failure instanceof StepInterruptedException
                || failure instanceof ArithmeticException;
    }

    /**
     * Finds one of {@code constants} by name, ignoring case and punctuation, or throws an exception that lists them.
     */
    public static <E extends Enum<E>> E constantNamed(String name, List<E> constants) {
        for (E constant : constants) {
            if (constant.name().replace("_", "").equalsIgnoreCase(name.replaceAll("[-_. ]", ""))) {
                return constant;
            }
        }
        List<String> names = constants.stream().map(Text::nameOf).toList();
        throw new IllegalArgumentException("Expected " + anyOf(names) + ", not \"" + name + '"');
    }

    /** Joins words into a list such as {@code a, b or c}. There must be at least one word. */
    static String anyOf(List<String> words) {
        int last = words.size() - 1;
        return (last == 0 ? "" : String.join(", ", words.subList(0, last)) + " or ") + words.get(last);
    }
}
