package dev.lifekit.cli;

/**
 * Loads the Vector API's module at run time. The usual way, {@code --add-modules}, prints a warning on every start and
 * cannot be put in a jar's manifest. So this class calls an internal method of the JDK, which the manifest makes
 * accessible with {@code Add-Exports}.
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
            // It is safe to go on without the vector module: the library's scalar kernel gives the same cells, only
            // more slowly. --verbose tells the user which flag enables the vector kernel.
        }
    }
}
