package dev.lifekit.internal.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.kernel.VectorSupport.Decision;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VectorSupportTest {
    private static final boolean MODULE_IS_THERE =
            ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();

    /** The properties and options of a JVM that suits vectors. */
    private final Map<String, String> jvm = new HashMap<>(Map.of(
            "os.arch", "aarch64",
            "java.vm.name", "OpenJDK 64-Bit Server VM",
            "UseCompiler", "true",
            "TieredCompilation", "true",
            "TieredStopAtLevel", "4"));

    private Decision examine() {
        return VectorSupport.examine(name -> jvm.getOrDefault(name, ""), name -> jvm.getOrDefault(name, ""));
    }

    @Test
    void aSuitableJvmIsAskedForItsVectors() {
        assertThat(examine().finding()).contains(MODULE_IS_THERE ? "-bit vectors" : "--add-modules");
    }

    @ParameterizedTest
    @CsvSource({"lifekit.vectors, false, turned off", "os.arch, ppc64le, neither x86-64", "os.arch, x86, neither x86-64"
    })
    void theUserAndTheProcessorCanRefuse(String name, String value, String reason) {
        jvm.put(name, value);
        assertThat(examine().lanes()).isZero();
        assertThat(examine().finding()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "TieredStopAtLevel, 3",
        "UseCompiler, false",
        "UseJVMCICompiler, true",
        "java.vm.info, emulated-client",
        "java.vm.info, interpreted mode",
        "java.vm.name, Eclipse OpenJ9 VM",
        "java.vm.version, 21+35-jvmci-23.1"
    })
    void vectorsNeedC2(String name, String value) {
        jvm.put(name, value);
        assertThat(examine().lanes()).isZero();
        assertThat(examine().finding()).contains(MODULE_IS_THERE ? "does not run HotSpot's C2" : "--add-modules");
    }
}
