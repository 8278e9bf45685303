package dev.lifekit.internal.kernel;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;

/**
 * Loads generated classes as hidden classes, which the JVM unloads once nothing uses them. Android has no such API, and
 * a native image refuses the call. So the call is made by reflection: the library then links on every runtime, and any
 * refusal arrives as a {@link ReflectiveOperationException}.
 */
final class HiddenClasses {
    private static final Lookup LOOKUP = MethodHandles.lookup();

    /**
     * The name for a generated class, which must be in this class's package. The name is computed at run time, because
     * a code shrinker such as R8 may have renamed the package.
     */
    static final String NAME = LOOKUP.lookupClass().getName().replace('.', '/') + "Loop";

    private HiddenClasses() {}

    /** Defines a class called {@link #NAME}, and calls its public constructor. */
    static Object instantiate(byte[] classFile) throws ReflectiveOperationException {
        Object noOptions = Array.newInstance(Class.forName(Lookup.class.getName() + "$ClassOption"), 0);
        try {
            Lookup defined = (Lookup) Lookup.class
                    .getMethod("defineHiddenClass", byte[].class, boolean.class, noOptions.getClass())
                    .invoke(LOOKUP, classFile, true, noOptions);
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
}
