package dev.lifekit.internal.kernel;

import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A loop that is generated once, so that each new user starts with code that the JIT has compiled. Doing that as a class is
 * initialised would make the class useless for good if memory ran out just then.
 */
public final class SharedLoop {
    private final Supplier<Generator> source;
    private volatile @Nullable ObjIntConsumer<Object[]> loop;

    public SharedLoop(Supplier<Generator> source) {
        this.source = source;
    }

    /** Only for a runtime that has shown that it can define classes, by making a kernel. */
    public ObjIntConsumer<Object[]> get() {
        ObjIntConsumer<Object[]> known = loop;
        if (known == null) {
            try {
                known = source.get().load();
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("Cannot load a generated loop", e);
            }
            loop = known;
        }
        return known;
    }
}
