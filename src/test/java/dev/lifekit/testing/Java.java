package dev.lifekit.testing;

import java.nio.file.Path;
import java.util.List;

/** Starts the JVMs that tests need. {@link Watchdog} kills any that are left. */
public final class Java {
    private Java() {}

    /** This JDK's launcher, without the variables that would add options to it and a line to its output. */
    public static ProcessBuilder launcher(List<String> arguments) {
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
        java.command().addAll(arguments);
        java.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return java;
    }
}
