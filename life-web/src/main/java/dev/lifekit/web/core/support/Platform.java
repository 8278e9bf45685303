package dev.lifekit.web.core.support;

/** Takes the place of life-core's class of the same name. A web worker has one thread, and cannot define classes. */
public final class Platform {
    private Platform() {}

    /** A browser does not tell how much memory a page may have, so this is an amount that phones allow too. */
    static long heapSize() {
        return 1L << 30;
    }

    /** A browser does not tell this either. Only the memory limit of each job keeps the heap from filling. */
    static long heapUsed() {
        return 0;
    }

    public static void execute(Runnable task) {
        task.run();
    }

    public static String generatedClassName() {
        return "Loop";
    }

    public static Object instantiate(byte[] classFile) throws ReflectiveOperationException {
        throw new ReflectiveOperationException("this is WebAssembly");
    }

    /** With one thread, a plain access to an array is atomic. */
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
