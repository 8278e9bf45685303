package dev.lifekit.internal.engine.hashlife;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

/** x86 keeps loads in order anyway, so no run on it can show a wrong access mode. This reads the bytecode instead. */
class SharingTest {
    private static List<String> callsOf(Class<?> type, String name, Class<?>... parameters) {
        JavaMethod method = new ClassFileImporter().importClass(type).getMethod(name, parameters);
        return method.getMethodCallsFromSelf().stream()
                .map(call -> call.getTarget().getName())
                .toList();
    }

    @Test
    void aGuessedHandleIsReadWithAnOpaqueLoad() {
        assertThat(callsOf(NodeIndex.class, "guess", int.class, int.class)).contains("peek");
        assertThat(callsOf(Sharing.class, "peek", int[].class, int.class)).contains("getOpaque");
    }
}
