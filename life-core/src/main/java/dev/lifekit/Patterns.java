package dev.lifekit;

import dev.lifekit.internal.support.Names;
import java.util.List;
import java.util.Optional;

/** The classic patterns of Conway's rule. Each has the top-left corner of its bounds at (0, 0). */
public final class Patterns {
    /** The commonest still life. */
    public static final Pattern BLOCK = rows("OO", "OO");

    /** The second commonest still life. */
    public static final Pattern BEEHIVE = rows(".OO.", "O..O", ".OO.");

    /** The smallest oscillator, of period 2. */
    public static final Pattern BLINKER = rows("OOO");

    /** An oscillator of period 2. */
    public static final Pattern TOAD = rows(".OOO", "OOO.");

    /** An oscillator of period 2. */
    public static final Pattern BEACON = rows("OO..", "OO..", "..OO", "..OO");

    /** An oscillator of period 3. */
    public static final Pattern PULSAR = rows(
            "..OOO...OOO..",
            ".............",
            "O....O.O....O",
            "O....O.O....O",
            "O....O.O....O",
            "..OOO...OOO..",
            ".............",
            "..OOO...OOO..",
            "O....O.O....O",
            "O....O.O....O",
            "O....O.O....O",
            ".............",
            "..OOO...OOO..");

    /** An oscillator of period 15. */
    public static final Pattern PENTADECATHLON = rows("..O....O..", "OO.OOOO.OO", "..O....O..");

    /** The smallest spaceship. It moves one cell right and one down every 4 generations. */
    public static final Pattern GLIDER = rows(".O.", "..O", "OOO");

    /** The lightweight spaceship. It moves two cells left every 4 generations. */
    public static final Pattern LWSS = rows(".O..O", "O....", "O...O", "OOOO.");

    /** The middleweight spaceship. It moves two cells left every 4 generations. */
    public static final Pattern MWSS = rows("...O..", ".O...O", "O.....", "O....O", "OOOOO.");

    /** The heavyweight spaceship. It moves two cells left every 4 generations. */
    public static final Pattern HWSS = rows("...OO..", ".O....O", "O......", "O.....O", "OOOOOO.");

    /** Five cells that take 1103 generations to settle. */
    public static final Pattern R_PENTOMINO = rows(".OO", "OO.", ".O.");

    /** Seven cells that vanish after 130 generations. */
    public static final Pattern DIEHARD = rows("......O.", "OO......", ".O...OOO");

    /** Seven cells that take 5206 generations to settle. */
    public static final Pattern ACORN = rows(".O.....", "...O...", "OO..OOO");

    /** Bill Gosper's gun, which fires a glider every 30 generations. */
    public static final Pattern GOSPER_GUN = rows(
            "........................O...........",
            "......................O.O...........",
            "............OO......OO............OO",
            "...........O...O....OO............OO",
            "OO........O.....O...OO..............",
            "OO........O...O.OO....O.O...........",
            "..........O.....O.......O...........",
            "...........O...O....................",
            "............OO......................");

    private record Entry(String name, Pattern pattern, List<String> otherNames) {
        Entry(String name, Pattern pattern, String... otherNames) {
            this(name, pattern, List.of(otherNames));
        }
    }

    private static final List<Entry> CATALOGUE = List.of(
            new Entry("block", BLOCK),
            new Entry("beehive", BEEHIVE),
            new Entry("blinker", BLINKER),
            new Entry("toad", TOAD),
            new Entry("beacon", BEACON),
            new Entry("pulsar", PULSAR),
            new Entry("pentadecathlon", PENTADECATHLON),
            new Entry("glider", GLIDER),
            new Entry("lwss", LWSS, "lightweightspaceship"),
            new Entry("mwss", MWSS, "middleweightspaceship"),
            new Entry("hwss", HWSS, "heavyweightspaceship"),
            new Entry("r-pentomino", R_PENTOMINO),
            new Entry("diehard", DIEHARD),
            new Entry("acorn", ACORN),
            new Entry("gosper-gun", GOSPER_GUN, "gosperglidergun", "gosper"));

    private Patterns() {}

    /** Finds a pattern by one of the {@link #names()}, ignoring case, blanks, hyphens and underscores. */
    public static Optional<Pattern> named(String name) {
        String key = Names.key(name);
        for (Entry entry : CATALOGUE) {
            if (Names.key(entry.name()).equals(key) || entry.otherNames().contains(key)) {
                return Optional.of(entry.pattern());
            }
        }
        return Optional.empty();
    }

    /** Returns the name of each pattern here, such as {@code r-pentomino}. Later releases may add more. */
    public static List<String> names() {
        return CATALOGUE.stream().map(Entry::name).toList();
    }

    private static Pattern rows(String... rows) {
        return Pattern.parse(String.join("\n", rows));
    }
}
