package dev.lifekit.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.io.PatternFormat.Detail;
import java.io.IOException;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RoundTripTest {
    private static final List<String> RULES = List.of(
            "B3/S23", "B3/S23", "B2/S", "B2-a/S12", "B2/S34H", "MAPAAD//w", "B03/S23", "B02/S8", "B3/S2(0.5)~-4");
    private static final List<String> BOARDS = List.of(
            "plane", "plane", "plane", "P151,90", "T150,91", "T0,90", "P150,0", "T150+7,90", "K150*+1,90", "S150");
    private static final List<String> WORDS = List.of(
            "",
            " ",
            "é😀",
            "\n",
            "\r",
            "!",
            "#CXRLE Pos=5,5",
            "XRLE Gen=3",
            "Name: a",
            "author:",
            "x = 1, y = 1",
            "3o$",
            "\u001B");

    @Property(seed = "1", tries = 1500)
    void everyFormatKeepsExactlyWhatItDoesNotReportLost(@ForAll("files") PatternFile file, @ForAll PatternFormat format)
            throws IOException {
        Assume.that(format.isWritable());
        PatternFile back = PatternFiles.parse(PatternFiles.toText(file, format));
        assertThat(back.format()).isEqualTo(format);
        assertThat(back.pattern().moveTo(0, 0)).isEqualTo(file.pattern().moveTo(0, 0));
        Set<Detail> changed = EnumSet.allOf(Detail.class);
        changed.removeIf(detail -> valueOf(detail, back).equals(valueOf(detail, file)));
        assertThat(format.losses(file)).isEqualTo(changed);
        assertThat(back.equals(file)).isEqualTo(changed.isEmpty());
    }

    @Property(seed = "2", tries = 100)
    void rleLinesAreAtMostSeventyCharacters(@ForAll("files") PatternFile file) {
        assertThat(PatternFiles.toText(file, PatternFormat.RLE).lines().filter(line -> !line.matches("[#x].*")))
                .isNotEmpty()
                .allMatch(line -> line.length() <= 70 && line.matches("((?:[2-9]|[1-9]\\d+)?[bo$!])+"));
    }

    /** We never write such bodies: runs are not merged, counts may have a leading zero, and lines break anywhere. */
    @Property(seed = "3", tries = 200)
    void anyRleBodyGivesTheCellsThatItSpells(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        long left = pick(random, List.of(0L, -1L, -100L, 37L, -(1L << 61)));
        long x = left;
        long y = pick(random, List.of(0L, -16L, -40L, 1L << 40));
        StringBuilder text = new StringBuilder("#CXRLE Pos=" + x + "," + y + "\nx = 0, y = 0\n");
        Pattern.Builder cells = Pattern.builder();
        for (int items = pick(random, List.of(1, 30, 300, 300, 3_000)); items > 0; items--) {
            int run = 1 + random.nextInt(pick(random, List.of(1, 1, 3, 3, 12, 70)));
            char tag = random.nextInt(30) == 0 ? '$' : pick(random, List.of('b', 'o'));
            String count = pick(random, List.of("", "", "", "", "", "0", "\n", " ")) + run;
            text.append(run == 1 && random.nextBoolean() ? "" : count).append(random.nextInt(30) == 0 ? "\n" : "");
            text.append(tag);
            for (int i = 0; i < run && tag == 'o'; i++) {
                cells.add(x + i, y);
            }
            x = tag == '$' ? left : x + run;
            y += tag == '$' ? run : 0;
        }
        assertThat(PatternFiles.parse(text + "!").pattern()).isEqualTo(cells.build());
    }

    private static Object valueOf(Detail detail, PatternFile file) {
        return switch (detail) {
            case RULE -> file.rule();
            case TOPOLOGY -> file.topology();
            case POSITION -> file.pattern().bounds();
            case GENERATION -> file.exactGeneration();
            case NAME -> file.name();
            case AUTHOR -> file.author();
            case COMMENTS -> file.comments();
            case STATES -> file.pattern().mapStates(any -> 1).equals(file.pattern());
        };
    }

    @Provide
    Arbitrary<PatternFile> files() {
        return Arbitraries.longs()
                .map(seed -> file(new Random(seed)))
                .filter(file -> !(file.rule().chanceOfLife(0) > 0
                        && file.topology().toString().startsWith("bounded")));
    }

    private static PatternFile file(Random random) {
        Topology topology = Topology.parse(pick(random, BOARDS));
        double density = pick(random, List.of(0.0, 0.01, 0.5, 0.5, 0.98, 1.0));
        Pattern soup = Pattern.random(random.nextInt(140), random.nextInt(80), density, random.nextLong());
        Bounds board = topology.bounds();
        return PatternFile.of(soup.translate(offset(random, board.x()), offset(random, board.y())))
                .withTopology(topology)
                .withRule(LifeRule.parse(pick(random, RULES)))
                .withGeneration(new BigInteger(pick(random, List.of(0, 3, 200)), random))
                .withName(text(random))
                .withAuthor(text(random))
                .withComments(List.of(text(random), text(random)).subList(0, random.nextInt(3)));
    }

    private static long offset(Random random, long first) {
        return first == 0 ? random.nextInt(10) : pick(random, List.of(0L, 3L, -17L, 1024L, 1025L, first, -first - 140));
    }

    private static String text(Random random) {
        return random.nextBoolean() ? "" : pick(random, WORDS) + pick(random, WORDS) + pick(random, WORDS);
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
