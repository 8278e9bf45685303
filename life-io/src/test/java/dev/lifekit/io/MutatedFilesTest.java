package dev.lifekit.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Damages sound files at random and holds the readers to what {@link FuzzTarget} asks. */
class MutatedFilesTest {
    private static final List<String> PIECES = List.of(
            ("\n|\n\n|\r| |\t|,|;|[|]|(|)|\"|#|!|$|.|*|-|0|1|2|10|o|x|A|X|pA|yX|jO|true|P1\n|x,y\n|3 3\n|3,3\n|999999999|"
                            + "4611686018427387904|:T9,9|:P3,3|History|#L |#BOARD 4x4\n|#r /2/3\n|\n@RULE Mine\n|"
                            + "\u00E2\u0096\u0088|\u00FF|\u00F7\u00BF|\0")
                    .split("\\|"));

    @Test
    void aFewThousand() throws IOException {
        mutate(1, 2_000);
    }

    @Test
    @Tag("slow")
    void manyMore() throws IOException {
        mutate(2, 400_000);
    }

    private static void mutate(long seed, int rounds) throws IOException {
        List<String> sound = soundFiles();
        Random random = new Random(seed);
        for (int round = 0; round < rounds; round++) {
            StringBuilder text = new StringBuilder(sound.get(random.nextInt(sound.size())));
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                int at = random.nextInt(1 + (random.nextBoolean() ? Math.min(text.length(), 12) : text.length()));
                int cut = List.of(0, 0, 0, 1, 1, 5, 1_000).get(random.nextInt(7));
                text.replace(at, at + cut, random.nextInt(5) == 0 ? "" : PIECES.get(random.nextInt(PIECES.size())));
            }
            assertThatCode(() -> FuzzTarget.fuzzerTestOneInput(text.toString().getBytes(ISO_8859_1)))
                    .as(text::toString)
                    .doesNotThrowAnyException();
        }
    }

    private static List<String> soundFiles() throws IOException {
        List<String> files = new ArrayList<>(List.of(
                "#MCell 4.20\n#GAME Generations\n#RULE 345/2/40\n#BOARD 20x20\n#WRAP 1\n#D Hello\n#L 2A.B$aC3$\n#L 2.X\n",
                "x = 3, y = 2, rule = /2/60:T20,20\n2A.B$pAqC!\n",
                "x = 3, y = 2, rule = LifeHistory\nABC$DE!\n",
                "x = 3, y = 2, rule = R2,C3,S2-4,B3,NN:P8,8\nAB$.B!\n",
                "x = 2, y = 1, rule = Mine\nAD!\n" + Samples.ruleFile("Mine", 3),
                "[M2]\n#R /2/9\n1 0 1 8 0\n1 2 2 0 0\n2 1 0 0 2\n3 3 0 3 3\n4 4 4 0 4\n5 0 5 5 0\n",
                "[(1, 0), (2, 1)]\n",
                "row,col\n5,1\n6,2\n",
                "[[true, false],\n [false, true]]\n",
                ",,x\n,x,\n",
                "3, 2\n.*.\n* *\n",
                "!Name: A\n.O\nOO\n"));
        try (Stream<Path> layouts = Files.list(Samples.RESOURCES.resolve("layouts"))) {
            for (Path path : layouts.filter(file -> !file.toString().matches(".*\\.(gz|tsv)"))
                    .sorted()
                    .toList()) {
                files.add(Files.readString(path, ISO_8859_1));
            }
        }
        return files;
    }
}
