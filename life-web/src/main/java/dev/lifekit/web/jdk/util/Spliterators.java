package dev.lifekit.web.jdk.util;

import java.util.Spliterator;
import org.jspecify.annotations.Nullable;

/** Supplies the JDK's {@code Spliterators.AbstractSpliterator}, which TeaVM lacks. */
public final class Spliterators {
    private Spliterators() {}

    /** A spliterator that never splits, since there is only one thread. */
    public abstract static class AbstractSpliterator<T> implements Spliterator<T> {
        private final long size;
        private final int characteristics;

        protected AbstractSpliterator(long size, int characteristics) {
            this.size = size;
            this.characteristics = characteristics;
        }

        @Override
        public @Nullable Spliterator<T> trySplit() {
            return null;
        }

        @Override
        public long estimateSize() {
            return size;
        }

        @Override
        public int characteristics() {
            return characteristics;
        }
    }
}
