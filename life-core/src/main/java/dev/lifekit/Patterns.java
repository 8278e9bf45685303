package dev.lifekit;

import dev.lifekit.internal.analysis.objects.CommonNames;
import dev.lifekit.internal.support.NameTable.Row;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The well-known patterns of Conway's rule. The classics are constants, and {@link #named} finds some 200 more, which
 * include every object that a census has a name for. Each has the top-left corner of its bounds at (0, 0).
 */
public final class Patterns {
    /** The commonest still life. */
    public static final Pattern BLOCK = named("block").orElseThrow();

    /** The second commonest still life. */
    public static final Pattern BEEHIVE = named("beehive").orElseThrow();

    /** The smallest oscillator, of period 2. */
    public static final Pattern BLINKER = named("blinker").orElseThrow();

    /** An oscillator of period 2. */
    public static final Pattern TOAD = named("toad").orElseThrow();

    /** An oscillator of period 2. */
    public static final Pattern BEACON = named("beacon").orElseThrow();

    /** An oscillator of period 3. */
    public static final Pattern PULSAR = named("pulsar").orElseThrow();

    /** An oscillator of period 15. */
    public static final Pattern PENTADECATHLON = named("pentadecathlon").orElseThrow();

    /** The smallest spaceship. It moves one cell right and one down every 4 generations. */
    public static final Pattern GLIDER = named("glider").orElseThrow();

    /** The lightweight spaceship. It moves two cells left every 4 generations. */
    public static final Pattern LWSS = named("lwss").orElseThrow();

    /** The middleweight spaceship. It moves two cells left every 4 generations. */
    public static final Pattern MWSS = named("mwss").orElseThrow();

    /** The heavyweight spaceship. It moves two cells left every 4 generations. */
    public static final Pattern HWSS = named("hwss").orElseThrow();

    /** Five cells that take 1103 generations to settle. */
    public static final Pattern R_PENTOMINO = named("r-pentomino").orElseThrow();

    /** Seven cells that vanish after 130 generations. */
    public static final Pattern DIEHARD = named("diehard").orElseThrow();

    /** Seven cells that take 5206 generations to settle. */
    public static final Pattern ACORN = named("acorn").orElseThrow();

    /** Bill Gosper's gun, which fires a glider every 30 generations. */
    public static final Pattern GOSPER_GUN = named("gosper-gun").orElseThrow();

    /** What a named pattern does. Later releases may add more kinds. */
    public enum Kind {
        /** A pattern that never changes. */
        STILL_LIFE,

        /** A pattern that repeats in one place. */
        OSCILLATOR,

        /** A pattern that repeats in a different place, and so moves. */
        SPACESHIP,

        /** A pattern that stays in one place and fires spaceships. */
        GUN,

        /** A pattern that moves, and leaves debris or spaceships behind it. */
        PUFFER,

        /** A small pattern that takes many generations to settle. */
        METHUSELAH,

        /** A small pattern that is known for growing for ever. */
        INFINITE_GROWTH,

        /** A pattern that belongs to no other kind. */
        OTHER;

        /** Returns the kind in words, such as {@code still life}. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** A pattern of the {@link #catalogue()}, with what a menu or a list would say about it. */
    public static final class Entry {
        private final Row row;

        private Entry(Row row) {
            this.row = row;
        }

        /**
         * Returns the name that is easiest to type, such as {@code gosper-gun}. It has only a to z, digits and hyphens.
         */
        public String name() {
            for (String name : row.names()) {
                if (name.startsWith("`")) {
                    return name.replace("`", "");
                }
            }
            return title().toLowerCase(Locale.ROOT).replace("'", "").replace(' ', '-');
        }

        /** Returns the name as it is written in a sentence, such as {@code Gosper glider gun}. */
        public String title() {
            return row.names().get(0);
        }

        /** Returns the kind of pattern, such as still life or spaceship. */
        public Kind kind() {
            String words = row.fields().get(CommonNames.KIND);
            // Kind.valueOf would use reflection, which fails after a tool such as ProGuard has renamed the enum.
            return Stream.of(Kind.values())
                    .filter(kind -> kind.toString().equals(words))
                    .findFirst()
                    .orElseThrow();
        }

        /**
         * Returns a short description of the pattern, such as {@code c/4 diagonal, period 4}. The wording may change.
         */
        public String description() {
            return row.fields().get(CommonNames.DESCRIPTION);
        }

        /** Returns the cells. */
        public Pattern pattern() {
            return cellsOf(row);
        }

        /** Returns the {@link #name()}. */
        @Override
        public String toString() {
            return name();
        }
    }

    /**
     * Holds the list that {@link #catalogue()} returns. It is a separate class so that the list is built on first use.
     */
    private static final class Listed {
        static final List<Entry> ENTRIES =
                CommonNames.TABLE.rows().stream().map(Entry::new).toList();
    }

    private Patterns() {}

    /**
     * Finds a pattern by its name, its title or another name in common use, such as {@code fishhook} for
     * {@code eater-1}. Case, blanks, hyphens, underscores and apostrophes are ignored.
     */
    public static Optional<Pattern> named(String name) {
        return CommonNames.TABLE.find(name).map(Patterns::cellsOf);
    }

    /** Returns the name of each pattern here, such as {@code r-pentomino}. Later releases may add more. */
    public static List<String> names() {
        return catalogue().stream().map(Entry::name).toList();
    }

    /**
     * Returns up to three of the {@link #names()} that someone who typed this text may have meant, with the likeliest
     * first. For {@code glidr}, that is {@code glider}.
     */
    public static List<String> namesLike(String text) {
        return CommonNames.TABLE.similarTo(text).stream()
                .map(row -> new Entry(row).name())
                .toList();
    }

    /** Returns every named pattern, in the order of their kinds. */
    public static List<Entry> catalogue() {
        return Listed.ENTRIES;
    }

    /**
     * Reads the cells of one named pattern. As in RLE, "b" is a dead cell, "o" a live one, "$" ends a row of cells, and
     * a number repeats what follows.
     */
    private static Pattern cellsOf(Row row) {
        Pattern.Builder cells = Pattern.builder();
        int x = 0;
        int y = 0;
        int count = 0;
        for (char next : row.fields().get(CommonNames.CELLS).toCharArray()) {
            if (Character.isDigit(next)) {
                count = 10 * count + next - '0';
                continue;
            }
            for (int i = 0; i < Math.max(count, 1); i++) {
                if (next == 'o') {
                    cells.add(x, y);
                }
                x = next == '$' ? 0 : x + 1;
                y += next == '$' ? 1 : 0;
            }
            count = 0;
        }
        return cells.build();
    }
}
