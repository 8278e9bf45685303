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

    /** The name for a generated class. It must be in the lookup's package, which a shrinker may have renamed. */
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
                // A full heap or stack is temporary, so it must not be reported as a runtime that cannot define
                // classes.
                throw shortage;
            }
            throw e;
        }
    }
}
