package dev.lifekit.internal.kernel;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lifekit.Backend;
import dev.lifekit.Patterns;
import dev.lifekit.ThisJvm;
import dev.lifekit.Universe;
import dev.lifekit.analysis.SoupSearch;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Loads the library with one name misspelt in its code generator, which has the same effect as a change in the JDK. */
class FallbackTest {
    /** Otherwise a broken loop would go unnoticed, since the cells come out right without it. */
    @Test
    void everyLoopPassesItsTrialOnThisJdk() {
        assertThat(new Tour().get()).startsWith("116 8 ").endsWith(": " + VectorSupport.FINDING);
    }

    @ParameterizedTest
    @CsvSource({
        "intoArray, intoArrax, PLAIN, NoSuchMethodError",
        "Associative, Associativx, PLAIN, Error",
        "LSHL, LSHR, PLAIN, wrong cells",
        "reduceLanes, reduceLanex, VECTOR, NoSuchMethodError"
    })
    void aVectorLoopThatFailsGivesWayToAPlainOne(String name, String misspelt, String kernel, String cause)
            throws ReflectiveOperationException {
        assumeTrue(ThisJvm.lanes() > 0, "this JVM runs no vector loop");
        assertThat(tour(Term.class, name, misspelt))
                .startsWith("116 8 " + kernel)
                .contains("failed its trial", cause);
    }

    @Test
    void aPlainLoopThatFailsGivesWayToTheInterpreter() throws ReflectiveOperationException {
        assertThat(tour(ClassFile.class, "accept", "accepx"))
                .startsWith("116 8 PLAIN")
                .contains("failed its trial", "interpreted", "AbstractMethodError");
    }

    /** Runs tiles and a dish. The R-pentomino ends as 116 cells, with eight blocks among them, as LifeWiki says. */
    public static final class Tour implements Supplier<String> {
        @Override
        public String get() {
            Universe plane = Universe.builder()
                    .backend(Backend.BIT_PARALLEL)
                    .pattern(Patterns.R_PENTOMINO)
                    .build();
            plane.step(1103);
            long blocks = SoupSearch.builder()
                    .soups(index -> Patterns.R_PENTOMINO)
                    .threads(1)
                    .build()
                    .run(0, 1)
                    .census()
                    .count("xs4_33");
            return plane.population() + " " + blocks + " " + plane.kernel() + ": " + plane.kernelReason();
        }
    }

    private static String tour(Class<?> changed, String name, String misspelt) throws ReflectiveOperationException {
        ClassLoader loader = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected URL findResource(String path) {
                return changed.getClassLoader().getResource(path);
            }

            @Override
            protected Class<?> findClass(String type) throws ClassNotFoundException {
                if (!type.startsWith("dev.lifekit.")) {
                    return Class.forName(type);
                }
                try (InputStream in = changed.getResourceAsStream("/" + type.replace('.', '/') + ".class")) {
                    String file = new String(in.readAllBytes(), ISO_8859_1);
                    byte[] bytes =
                            (type.equals(changed.getName()) ? file.replace(name, misspelt) : file).getBytes(ISO_8859_1);
                    return defineClass(type, bytes, 0, bytes.length);
                } catch (IOException e) {
                    throw new ClassNotFoundException(type, e);
                }
            }
        };
        return (String) ((Supplier<?>)
                        loader.loadClass(Tour.class.getName()).getConstructor().newInstance())
                .get();
    }
}
