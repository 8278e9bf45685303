package dev.lifekit.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RoundTripTest {
    private static final List<LifeRule> RULES = Stream.concat(
                    Stream.of(
                                    "B3/S23",
                                    "B3/S23",
                                    "B3/S23",
                                    "B2/S",
                                    "B2-a/S12",
                                    "B2/S34H",
                                    "MAPAAD//w",
                                    "B03/S23",
                                    "B02/S8",
                                    "B3/S2(0.5)~-4",
                                    "W110",
                                    "/2/3",
                                    "345/2/256",
                                    "LifeHistory",
                                    "B36/S23Super",
                                    "WireWorld",
                                    "R5,C0,M1,S34..58,B34..45,NM",
                                    "R3,C5,S2,4-6,B3,N+",
                                    Samples.ruleFile("Mine", 3),
                                    Samples.ruleFile("Lower", 2).replace("@RULE", "@rule"),
                                    "@RULE Filling\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n0001")
                            .map(LifeRule::parse),
                    Stream.of(LifeRule.of(3, block -> block.state(0, -1))))
            .toList();

    /** Files whose symbols and heading are kept when they are written in the same format. */
    private static final List<String> ORIGINS = List.of(
            "# A title\n010\n001\n111\n",
            "# Rule: HighLife\n0,1,0\n0,0,1\n",
            "A title\n3 2\n010\n001\n",
            "#r 23/36\nx y\n5 6\n",
            "P1\n# Rule: B2/S (Seeds)\n3 1\n0 1 0\n",
            "[[true,false,true]]");

    private static final List<String> BOARDS = List.of(
            "plane",
            "plane",
            "plane",
            "P151,90",
            "T150,91",
            "T0,90",
            "P150,0",
            "T150+7,90",
            "K150*+1,90",
            "S150",
            "walled:150x90");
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
            "Rule: B36/S23",
            "@file @RULE Mine",
            "I :a 0 0",
            "x = 1, y = 1",
            "3o$",
            "\u001B");

    private static final Set<PatternFormat> FOLLOW_GOLLY =
            Set.of(PatternFormat.RLE, PatternFormat.MACROCELL, PatternFormat.LIFE_105);

    @Property(seed = "1", tries = 1500)
    void everyFormatRefusesAFileOrKeepsExactlyWhatItDoesNotReportLost(
            @ForAll("files") PatternFile file, @ForAll PatternFormat format) throws IOException {
        Assume.that(format.isWritable());
        Set<Detail> losses = format.losses(file);
        if (losses.contains(Detail.STATES) || (FOLLOW_GOLLY.contains(format) && runsOtherwiseInGolly(file))) {
            assertThatIllegalArgumentException().isThrownBy(() -> PatternFiles.toText(file, format));
            return;
        }
        String text = PatternFiles.toText(file, format);
        PatternFile back;
        if (losses.contains(Detail.RULE) && !valueOf(Detail.STATES, file).equals(true)) {
            // States mean nothing without their rule, so the reader has to be given it.
            assertThatThrownBy(() -> PatternFiles.parse(text)).isInstanceOf(PatternFormatException.class);
            PatternFile given = PatternFiles.reader().withRule(file.rule()).parse(text);
            back = given.withRule(LifeRule.CONWAY).withPattern(given.pattern());
        } else {
            back = PatternFiles.parse(text);
        }
        assertThat(back.format()).isEqualTo(format);
        assertThat(back.pattern().moveTo(0, 0)).isEqualTo(file.pattern().moveTo(0, 0));
        Set<Detail> changed = EnumSet.noneOf(Detail.class);
        for (Detail detail : Detail.values()) {
            if (!valueOf(detail, back).equals(valueOf(detail, file))) {
                changed.add(detail);
            }
        }
        assertThat(losses).isEqualTo(changed);
        assertThat(back.equals(file)).isEqualTo(changed.isEmpty());
    }

    private static boolean runsOtherwiseInGolly(PatternFile file) {
        Topology board = file.topology();
        boolean hasDeadEdges = board.toString().startsWith("bounded");
        boolean hasOneInfiniteSide = !board.isFinite() && !board.equals(Topology.plane());
        return (file.rule().toString().startsWith("B0") && hasDeadEdges)
                || (file.rule().range() > 1 && hasOneInfiniteSide);
    }

    @Property(seed = "2", tries = 100)
    void rleLinesAreAtMostSeventyCharacters(@ForAll("files") PatternFile file) {
        PatternFile plain =
                file.withRule(LifeRule.CONWAY).withPattern(file.pattern().mapStates(any -> 1));
        assertThat(PatternFiles.toText(plain, PatternFormat.RLE).lines().filter(line -> !line.matches("[#x].*")))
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
            int run = 1 + random.nextInt(pick(random, List.of(1, 1, 3, 3, 12, 70, 200)));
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
        return Arbitraries.longs().map(seed -> file(new Random(seed)));
    }

    private static PatternFile file(Random random) {
        Topology topology = Topology.parse(pick(random, BOARDS));
        LifeRule rule = pick(random, RULES);
        double density = pick(random, List.of(0.0, 0.01, 0.5, 0.5, 0.98, 1.0));
        int width = random.nextInt(pick(random, List.of(4, 140, 140)));
        int height = random.nextInt(pick(random, List.of(4, 80, 80)));
        Pattern soup = rule.stateCount() > 2 && random.nextBoolean()
                ? Samples.soup(random, width, height, rule.stateCount())
                : Pattern.random(width, height, density, random.nextLong());
        Bounds board = topology.bounds();
        PatternFile described = random.nextInt(3) == 0
                ? parse(pick(random, ORIGINS))
                : PatternFile.of(Samples.GLIDER)
                        .withName(text(random))
                        .withAuthor(text(random))
                        .withComments(List.of(text(random), text(random)).subList(0, random.nextInt(3)));
        return described
                .withRule(rule)
                .withPattern(soup.translate(offset(random, board.x()), offset(random, board.y())))
                .withTopology(topology)
                .withGeneration(new BigInteger(pick(random, List.of(0, 3, 200)), random));
    }

    private static PatternFile parse(String text) {
        try {
            return PatternFiles.parse(text);
        } catch (PatternFormatException e) {
            throw new AssertionError(e);
        }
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
