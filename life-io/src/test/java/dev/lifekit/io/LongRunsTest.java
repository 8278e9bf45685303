package dev.lifekit.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.Universe;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Patterns of Golly's, run as far as only HashLife can. The populations are bgolly's. */
@Tag("golly")
class LongRunsTest {
    private static final Path PATTERNS = Path.of(System.getProperty("golly.patterns", "/usr/share/golly/Patterns"));

    @ParameterizedTest
    @CsvSource({
        "Life/Breeders/spacefiller.rle, 8589934592, 18446744146723995848",
        "Life/Signal-Circuitry/Turing-Machine-3-state.rle, 6366548773467669985195496000, 36558",
        "HashLife/metapixel-galaxy.mc.gz, 1048576, 6835194"
    })
    void reachesGollysPopulation(String file, BigInteger generations, BigInteger population) throws IOException {
        for (Backend backend : List.of(Backend.HASHLIFE, Backend.AUTO)) {
            Universe universe = PatternFiles.read(PATTERNS.resolve(file))
                    .toUniverseBuilder()
                    .backend(backend)
                    .build();
            universe.step(generations);
            assertThat(universe.exactPopulation()).as("%s", backend).isEqualTo(population);
        }
    }
}
