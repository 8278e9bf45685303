package dev.lifekit.internal.kernel;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A generated loop that all universes share, so that each new one starts with code that the JIT has compiled. It is
 * generated on first use. A static initialiser would be simpler, but if memory ran out in one, its class could never be
 * used again.
 */
public final class SharedLoop {
    private static final AtomicReference<String> FAILURE_NOTE = new AtomicReference<>("");

    private final Supplier<Generator> source;
    private final Supplier<Object[]> trialArrays;
    private volatile @Nullable ObjIntConsumer<Object[]> loop;
    private volatile boolean tried;

    /**
     * Prepares a loop that {@code source} will generate. Before its first use, the loop is tested once on
     * {@code trialArrays} with a count of 1, so those arrays must be valid arguments for it.
     */
    public SharedLoop(Supplier<Generator> source, Supplier<Object[]> trialArrays) {
        this.source = source;
        this.trialArrays = trialArrays;
    }

    /** Returns text for the user that says why a {@code SharedLoop} failed, or the empty string if none has. */
    static String failureNote() {
        return Objects.requireNonNull(FAILURE_NOTE.get());
    }

    /**
     * Whether the loop can be used. The first call generates it and runs it once, so that the JVM resolves every class
     * and method that it refers to.
     */
    public boolean works() {
        if (!tried) {
            try {
                ObjIntConsumer<Object[]> generated = source.get().load();
                generated.accept(trialArrays.get(), 1);
                loop = generated;
            } catch (ReflectiveOperationException | LinkageError | RuntimeException failure) {
                FAILURE_NOTE.set("; but plain code moves the cells, since the vector loop for that failed its trial: "
                        + failure);
            }
            tried = true;
        }
        return loop != null;
    }

    /** Returns the loop. Call this only after {@link #works} has returned true. */
    public ObjIntConsumer<Object[]> get() {
        return Objects.requireNonNull(loop);
    }
}
