package dev.lifekit.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Patterns;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import dev.lifekit.internal.support.Release;
import java.io.IOException;
import java.io.InputStream;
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
        Object waysIn = withAnotherCore(knowsItsVersion)
                .loadClass(WaysIn.class.getName())
                .getConstructor()
                .newInstance();
        for (Object way : (List<?>) ((Supplier<?>) waysIn).get()) {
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

    /** Loads both modules afresh, with {@link Release} missing or with 9 as its major version. */
    private static ClassLoader withAnotherCore(boolean knowsItsVersion) {
        return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String type) throws ClassNotFoundException {
                boolean isRelease = type.equals(Release.class.getName());
                if (isRelease && !knowsItsVersion) {
                    throw new ClassNotFoundException(type);
                }
                try (InputStream in = Release.class.getResourceAsStream("/" + type.replace('.', '/') + ".class")) {
                    String file = new String(in.readAllBytes(), ISO_8859_1);
                    String other = "9" + Release.COMPILED.substring(1);
                    byte[] bytes = (isRelease ? file.replace(Release.COMPILED, other) : file).getBytes(ISO_8859_1);
                    return defineClass(type, bytes, 0, bytes.length);
                } catch (IOException e) {
                    throw new ClassNotFoundException(type, e);
                }
            }
        };
    }
}
