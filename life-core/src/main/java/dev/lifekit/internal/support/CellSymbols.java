package dev.lifekit.internal.support;

import java.util.Collection;
import java.util.Set;
import java.util.regex.Pattern;

/** What the symbols in a picture or grid of cells stand for. {@code Pattern.parse} and the file readers share this. */
public final class CellSymbols {
    /**
     * The value that {@link #stateOf} returns for a hollow symbol such as "o". Such a symbol means a dead cell in a
     * picture that also uses "x" or "*", and otherwise a live one.
     */
    public static final int HOLLOW = -1;

    /** The value that {@link #stateOf} returns for text that cannot stand for a cell. */
    public static final int NO_CELL = -2;

    /**
     * A drawing of cells as text may use any number of these symbols together. A drawing that uses any other symbol
     * must have only two different symbols, or only dots and numbers.
     */
    public static final String PICTURE = ".OoXx*#";

    public static final Pattern NUMBER = Pattern.compile("0|[1-9]\\d{0,2}");

    /** Matches the symbols that always stand for a live cell. */
    public static final Pattern LIVE = Pattern.compile("[Xx*#1@█■◼●⬛]|true|alive");

    private static final Pattern DEAD = Pattern.compile("[-._□◻☐▢·░]|false|dead");
    private static final Pattern LOOKS_HOLLOW = Pattern.compile("[oO○⬜]");

    /** Matches the less usual live symbols. Brackets are left out, or source code would be accepted as a grid. */
    private static final Pattern OTHER = Pattern.compile("[\\p{L}\\p{So}\\p{Sm}%&$•&&[^<>|\\uFFFD]]");

    private CellSymbols() {}

    /**
     * Returns the cell state that a symbol stands for, such as 0 for "." and 1 for "*". Returns {@link #HOLLOW} for a
     * symbol such as "o", which may mean dead or alive, and {@link #NO_CELL} for one that is not a cell.
     */
    public static int stateOf(String symbol) {
        if (NUMBER.matcher(symbol).matches()) {
            return Integer.parseInt(symbol);
        }
        if (DEAD.matcher(symbol).matches()) {
            return 0;
        }
        boolean isLive = LIVE.matcher(symbol).matches() || OTHER.matcher(symbol).matches();
        return LOOKS_HOLLOW.matcher(symbol).matches() ? HOLLOW : isLive ? 1 : NO_CELL;
    }

    /** Whether the symbols are RLE's letters, b for dead and o for alive. */
    public static boolean areRleLetters(Set<String> symbols) {
        return symbols.equals(Set.of("b", "o")) || symbols.equals(Set.of("B", "O"));
    }

    /**
     * Whether a grid's symbols are exactly two: one that looks hollow, such as "o", and one that always means alive,
     * such as "x".
     */
    public static boolean areHollowAndLive(Collection<String> symbols) {
        return symbols.size() == 2
                && symbols.stream().anyMatch(LOOKS_HOLLOW.asMatchPredicate())
                && symbols.stream().anyMatch(LIVE.asMatchPredicate());
    }
}
