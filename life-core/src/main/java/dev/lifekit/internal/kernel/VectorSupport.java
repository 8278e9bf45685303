package dev.lifekit.internal.kernel;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.function.UnaryOperator;

/**
 * Decides once whether the Vector API is present and would be fast. Unless HotSpot's C2 compiler turns it into vector
 * instructions, it is 13 to 50 times slower than plain code, so in case of doubt it is not used. Classes that are not
 * in java.base, or not on Android, are reached by reflection.
 */
final class VectorSupport {
    private static final String MODULE = "jdk.incubator.vector";
    private static final String SWITCH = "lifekit.vectors";

    /**
     * The number of longs in the widest vector that may be used. A wider one could run past the end of a strip's array,
     * which has only this number of spare longs.
     */
    static final int MOST_LANES = 8;

    /** The number of longs in a vector, or 0 if vectors are not to be used. */
    static final int LANES;

    /** A sentence for the user that says why vectors are or are not used. */
    static final String FINDING;

    record Decision(int lanes, String finding) {}

    /** The options of a HotSpot JVM, by their names after {@code -XX:}. */
    interface VmOptions {
        String get(String name) throws ReflectiveOperationException;
    }

    static {
        Decision decision = examine(name -> System.getProperty(name, ""), VectorSupport::vmOption);
        LANES = decision.lanes();
        FINDING = decision.finding();
    }

    private VectorSupport() {}

    /**
     * Decides whether to use vectors. The cheap checks come first, because reading the JVM's options and starting the
     * Vector API each load many classes.
     */
    static Decision examine(UnaryOperator<String> properties, VmOptions options) {
        if (properties.apply(SWITCH).equalsIgnoreCase("false")) {
            return no("vectors are turned off by -D" + SWITCH + "=false");
        }
        String processor = properties.apply("os.arch");
        boolean x86 = processor.equals("amd64") || processor.equals("x86_64");
        if (!x86 && !processor.equals("aarch64")) {
            return no("the vector kernel does not suit this processor, which is neither x86-64 nor aarch64");
        }
        Class<?> species;
        try {
            // Detect the Vector API by loading one of its classes. Searching the JVM's boot layer for its module could
            // miss it, because a program such as our command-line tool may load that module in another layer.
            species = Class.forName(MODULE + ".VectorSpecies");
        } catch (ClassNotFoundException absent) {
            return no("the JVM was started without --add-modules " + MODULE);
        }
        try {
            if (!runsC2(properties, options)) {
                return no("this JVM does not run HotSpot's C2 compiler, which the Vector API needs to be fast");
            }
        } catch (ReflectiveOperationException e) {
            return no("the jdk.management module is needed to tell whether this JVM runs HotSpot's C2 compiler: " + e);
        }
        try {
            int lanes = preferredLanes(species);
            String vectors = lanes * Long.SIZE + "-bit vectors";
            return lanes >= (x86 ? 4 : 2) && lanes <= MOST_LANES
                    ? new Decision(lanes, "the Vector API is present, with " + vectors)
                    : no("the vector kernel does not suit this processor's " + vectors);
        } catch (ReflectiveOperationException | LinkageError e) {
            return no("this JDK's Vector API is not the one that LifeKit knows: " + e);
        }
    }

    private static Decision no(String finding) {
        return new Decision(0, finding);
    }

    private static boolean runsC2(UnaryOperator<String> properties, VmOptions options)
            throws ReflectiveOperationException {
        String mode = properties.apply("java.vm.info");
        return properties.apply("java.vm.name").contains("Server VM")
                && !properties.apply("java.vm.version").contains("jvmci") // GraalVM, which does not use C2
                && !mode.contains("emulated-client")
                && !mode.contains("interpreted")
                && options.get("UseCompiler").equals("true")
                && !options.get("UseJVMCICompiler").equals("true")
                && (options.get("TieredStopAtLevel").equals("4")
                        || options.get("TieredCompilation").equals("false"));
    }

    /**
     * Returns the value of a {@code -XX:} option, or the empty string if this JVM lacks the option or hides it as
     * experimental.
     */
    private static String vmOption(String name) throws ReflectiveOperationException {
        Class<?> diagnostics = Class.forName("com.sun.management.HotSpotDiagnosticMXBean");
        Object bean = Class.forName("java.lang.management.ManagementFactory")
                .getMethod("getPlatformMXBean", Class.class)
                .invoke(null, diagnostics);
        try {
            Object option = diagnostics.getMethod("getVMOption", String.class).invoke(bean, name);
            return (String) option.getClass().getMethod("getValue").invoke(option);
        } catch (InvocationTargetException unknown) {
            return "";
        }
    }

    /**
     * Returns the number of longs in the processor's preferred vector. It also makes our module read the Vector API's
     * module, which the generated loops need.
     */
    private static int preferredLanes(Class<?> species) throws ReflectiveOperationException {
        Method moduleOf = Class.class.getMethod("getModule");
        Class<?> module = moduleOf.getReturnType();
        module.getMethod("addReads", module).invoke(moduleOf.invoke(VectorSupport.class), moduleOf.invoke(species));
        Object preferred = Class.forName(MODULE + ".LongVector")
                .getField("SPECIES_PREFERRED")
                .get(null);
        return (int) species.getMethod("length").invoke(preferred);
    }
}
