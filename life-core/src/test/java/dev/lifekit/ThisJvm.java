package dev.lifekit;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** Works out from the JVM's options, without asking the library or the Vector API, which vectors the library should use. */
public final class ThisJvm {
    private ThisJvm() {}

    /** The longs in a vector, or 0 if the plain kernel is the right one. */
    public static int lanes() {
        return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent() ? lanesWithTheModule() : 0;
    }

    static boolean runsC2() {
        return option("TieredStopAtLevel").equals("4")
                && option("UseCompiler").equals("true")
                && !System.getProperty("java.vm.info").contains("emulated-client")
                && !option("UseJVMCICompiler").equals("true")
                && !System.getProperty("java.vm.version").contains("jvmci");
    }

    static int lanesWithTheModule() {
        if (!runsC2()) {
            return 0;
        }
        int lanes = Integer.parseInt(option("MaxVectorSize")) / Long.BYTES;
        return switch (System.getProperty("os.arch")) {
            case "amd64", "x86_64" -> Integer.parseInt(option("UseAVX")) >= 2 && lanes >= 4 ? lanes : 0;
            case "aarch64" -> lanes >= 2 && lanes <= 8 ? lanes : 0;
            default -> 0;
        };
    }

    /** Returns the empty string for an option that this JVM lacks. */
    private static String option(String name) {
        try {
            HotSpotDiagnosticMXBean jvm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            return jvm == null ? "" : jvm.getVMOption(name).getValue();
        } catch (IllegalArgumentException unknown) {
            return "";
        }
    }
}
