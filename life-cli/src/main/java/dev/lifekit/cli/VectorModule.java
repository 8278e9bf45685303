package dev.lifekit.cli;

/**
 * Gives the library the Vector API without {@code --add-modules}. That flag makes the JVM print a warning on every
 * start, which cannot be turned off, and a jar's manifest cannot hold it. So the module is loaded in the way that the
 * JDK loads its own optional ones, through a method that the manifest's {@code Add-Exports} lets us call.
 */
final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";

    private VectorModule() {}

    static void load() {
        if (ModuleLayer.boot().findModule(NAME).isPresent()) {
            return;
        }
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME);
        } catch (ReflectiveOperationException unavailable) {
            // Without the vector module the library uses its scalar kernel, which gives the same cells, only more
            // slowly. --verbose tells the user which flag enables the vector kernel.
        }
    }
}
