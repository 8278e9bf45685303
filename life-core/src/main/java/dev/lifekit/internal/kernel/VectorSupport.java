package dev.lifekit.internal.kernel;

import java.util.Optional;

/** Decides once whether the Vector API is there and would be fast. Without the optimising JIT it is very slow. */
final class VectorSupport {
    private static final String MODULE = "jdk.incubator.vector";

    /** Engines leave this many words after a strip, so wider vectors would not fit. */
    static final int MOST_LANES = 8;

    /** The longs in a vector, or 0 if vectors are not to be used. */
    static final int LANES;

    /** What was found, for a person. */
    static final String FINDING;

    private record Verdict(int lanes, String finding) {}

    static {
        Verdict verdict = examine();
        LANES = verdict.lanes();
        FINDING = verdict.finding();
    }

    private VectorSupport() {}

    /** Goes by a class, since a host such as the life command may have loaded the module outside the boot layer. */
    private static Optional<Module> findModule() {
        try {
            return Optional.of(Class.forName(MODULE + ".VectorSpecies").getModule());
        } catch (ClassNotFoundException absent) {
            return Optional.empty();
        }
    }

    private static Verdict examine() {
        Optional<Module> module = findModule();
        if (module.isEmpty()) {
            return new Verdict(0, "the JVM was started without --add-modules " + MODULE);
        }
        String mode = System.getProperty("java.vm.info", "");
        if (!System.getProperty("java.vm.name", "").contains("Server VM")
                || System.getProperty("java.vm.version", "").contains("jvmci")
                || mode.contains("emulated-client")
                || mode.contains("interpreted")) {
            return new Verdict(0, "this JVM does not run HotSpot's C2 compiler, which the Vector API needs to be fast");
        }
        VectorSupport.class.getModule().addReads(module.get());
        try {
            Object species = Class.forName(MODULE + ".LongVector")
                    .getField("SPECIES_PREFERRED")
                    .get(null);
            int lanes = (int)
                    Class.forName(MODULE + ".VectorSpecies").getMethod("length").invoke(species);
            int fewest = System.getProperty("os.arch", "").matches("amd64|x86_64") ? 4 : 2;
            return lanes >= fewest && lanes <= MOST_LANES
                    ? new Verdict(lanes, "the Vector API is present, with " + lanes * Long.SIZE + "-bit vectors")
                    : new Verdict(
                            0,
                            "the vector kernel does not suit this processor's " + lanes * Long.SIZE + "-bit vectors");
        } catch (ReflectiveOperationException e) {
            return new Verdict(0, "this JDK's Vector API is not the one that LifeKit knows: " + e);
        }
    }
}
