package dev.lifekit.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Patterns;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import dev.lifekit.internal.support.Release;
import dev.lifekit.testing.AlteredLibrary;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoreVersionTest {
    @Test
    @EnabledIfSystemProperty(named = "projectVersion", matches = ".+", disabledReason = "only Maven knows the version")
    void theVersionInTheCodeIsThatOfTheBuild() {
        assertThat(Release.running()).as("Release.COMPILED").isEqualTo(System.getProperty("projectVersion"));
    }

    @ParameterizedTest
    @CsvSource({"false, 0.2.0 or earlier", "true, 9."})
    void anotherCoreIsRefusedEveryTimeAtEveryWayIn(boolean knowsItsVersion, String found) throws Exception {
        String other = "9" + Release.COMPILED.substring(1);
        AlteredLibrary library = new AlteredLibrary(
                Release.class, file -> knowsItsVersion ? file.replace(Release.COMPILED, other) : null);
        for (Object way : (List<?>) library.get(WaysIn.class)) {
            for (int time = 0; time < 2; time++) {
                assertThatThrownBy(((Callable<?>) way)::call)
                        .isExactlyInstanceOf(LinkageError.class)
                        .hasMessageContaining("needs life-core " + Release.COMPILED + ", but found " + found);
            }
        }
    }

    public static final class WaysIn implements Supplier<List<Callable<?>>> {
        @Override
        public List<Callable<?>> get() {
            return List.of(
                    () -> PatternFiles.parse("3o!"),
                    PatternFiles::reader,
                    () -> PatternFile.of(Patterns.GLIDER),
                    () -> PatternFile.of(Universe.of(Patterns.GLIDER)),
                    () -> Picture.of(Viewport.of(0, 0, 4, 4)));
        }
    }
}
