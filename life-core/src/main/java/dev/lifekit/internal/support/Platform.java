package dev.lifekit.internal.support;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.ForkJoinPool;

/**
 * The services that differ between Java runtimes: the heap, other threads, and classes that are made at run time. The
 * web page is built with its own version of this class, in life-web, which must have the same members.
 */
public final class Platform {
    private Platform() {}

    /** The most bytes that the heap can ever hold. */
    static long heapSize() {
        return Runtime.getRuntime().maxMemory();
    }

    /** The bytes of the heap that are in use, including garbage that has not been collected yet. */
    static long heapUsed() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.totalMemory() - runtime.freeMemory();
    }

    /** Runs a task on the common pool, which is the executor for users who do not choose one. */
    public static void execute(Runnable task) {
        ForkJoinPool.commonPool().execute(task);
    }

    /**
     * The name for a generated class, which must be in this class's package. The name is computed at run time, because
     * a code shrinker such as R8 may have renamed the package.
     */
    public static String generatedClassName() {
        return Platform.class.getName().replace('.', '/') + "Loop";
    }

    /**
     * Defines a class called {@link #generatedClassName}, and calls its public constructor. It is a hidden class, which
     * the JVM unloads once nothing uses it. The API for hidden classes is called by reflection, because Android lacks
     * it. There, and in a native image, which refuses the call, this throws {@link ReflectiveOperationException}.
     */
    public static Object instantiate(byte[] classFile) throws ReflectiveOperationException {
        Object noOptions = Array.newInstance(Class.forName(Lookup.class.getName() + "$ClassOption"), 0);
        try {
            Lookup defined = (Lookup) Lookup.class
                    .getMethod("defineHiddenClass", byte[].class, boolean.class, noOptions.getClass())
                    .invoke(MethodHandles.lookup(), classFile, true, noOptions);
            return defined.lookupClass().getConstructor().newInstance();
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof VirtualMachineError shortage) {
                // Running out of heap or stack is temporary. Throw that error itself, so that the caller does not
                // conclude that this JVM can never define classes.
                throw shortage;
            }
            throw e;
        }
    }

    /**
     * Atomic access to the elements of arrays. Each method does what the {@link VarHandle} method of the same name
     * does. They are in a class of their own, so that a program with one thread never spends time creating VarHandles.
     */
    public static final class Atomic {
        private static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);
        private static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);

        private Atomic() {}

        public static int getAcquire(int[] array, int at) {
            return (int) INTS.getAcquire(array, at);
        }

        public static long getAcquire(long[] array, int at) {
            return (long) LONGS.getAcquire(array, at);
        }

        public static int getOpaque(int[] array, int at) {
            return (int) INTS.getOpaque(array, at);
        }

        public static boolean compareAndSet(int[] array, int at, int expected, int value) {
            return INTS.compareAndSet(array, at, expected, value);
        }

        public static boolean compareAndSet(long[] array, int at, long expected, long value) {
            return LONGS.compareAndSet(array, at, expected, value);
        }

        public static void setRelease(long[] array, int at, long value) {
            LONGS.setRelease(array, at, value);
        }

        public static int getAndAdd(int[] array, int at, int amount) {
            return (int) INTS.getAndAdd(array, at, amount);
        }

        public static void acquireFence() {
            VarHandle.acquireFence();
        }
    }
}
