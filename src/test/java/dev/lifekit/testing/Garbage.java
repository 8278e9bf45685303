package dev.lifekit.testing;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;

/** Tells whether an object is garbage. One {@code System.gc()} does not, since a collector may ignore it or do only a part. */
public final class Garbage {
    private static final int MOST_COLLECTIONS = 20;

    @SuppressWarnings("UnusedVariable") // the store keeps the JIT from removing the allocation
    private static volatile Object sink;

    private Garbage() {}

    /** Returns true once the collector has cleared the reference, and false if many collections have left it. */
    public static boolean isCollected(Reference<?> reference) {
        for (int i = 0; i < MOST_COLLECTIONS && !reference.refersTo(null); i++) {
            Reference<Object> witness = new WeakReference<>(new Object());
            System.gc();
            while (!witness.refersTo(null)) {
                sink = new byte[1 << 16];
            }
        }
        return reference.refersTo(null);
    }
}
