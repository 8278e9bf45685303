package dev.lifekit.internal.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lifekit.Backend;
import dev.lifekit.Patterns;
import dev.lifekit.ThisJvm;
import dev.lifekit.Universe;
import dev.lifekit.analysis.SoupSearch;
import dev.lifekit.testing.AlteredLibrary;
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
        return (String) new AlteredLibrary(changed, file -> file.replace(name, misspelt)).get(Tour.class);
    }
}
