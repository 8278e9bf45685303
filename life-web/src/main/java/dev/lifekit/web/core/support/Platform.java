package dev.lifekit.web.core.support;

/** Takes the place of life-core's class of the same name. A web worker has one thread, and cannot define classes. */
public final class Platform {
    private Platform() {}

    /** Returns a heap size that even phones allow, because a browser does not report the real one. */
    static long heapSize() {
        return 1L << 30;
    }

    /**
     * Returns 0, because a browser does not report the memory in use. Only the memory limit of each job keeps the heap
     * from filling.
     */
    static long heapUsed() {
        return 0;
    }

    public static void execute(Runnable task) {
        task.run();
    }

    public static String generatedClassName() {
        return "Loop";
    }

    @SuppressWarnings("DoNotCallSuggester") // it always throws; life-core then runs without generated classes
    public static Object instantiate(byte[] classFile) throws ReflectiveOperationException {
        throw new ReflectiveOperationException("this is WebAssembly");
    }

    /** Atomic operations on arrays. A web worker has one thread, so plain reads and writes are enough. */
    public static final class Atomic {
        private Atomic() {}

        public static int getAcquire(int[] array, int at) {
            return array[at];
        }

        public static long getAcquire(long[] array, int at) {
            return array[at];
        }

        public static int getOpaque(int[] array, int at) {
            return array[at];
        }

        public static boolean compareAndSet(int[] array, int at, int expected, int value) {
            boolean matches = array[at] == expected;
            array[at] = matches ? value : array[at];
            return matches;
        }

        public static boolean compareAndSet(long[] array, int at, long expected, long value) {
            boolean matches = array[at] == expected;
            array[at] = matches ? value : array[at];
            return matches;
        }

        public static void setRelease(long[] array, int at, long value) {
            array[at] = value;
        }

        public static int getAndAdd(int[] array, int at, int amount) {
            array[at] += amount;
            return array[at] - amount;
        }

        public static void acquireFence() {}
    }
}
