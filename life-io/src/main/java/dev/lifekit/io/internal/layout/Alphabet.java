package dev.lifekit.io.internal.layout;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The symbols that a grid uses, apart from the space, and the state that each of them stands for. */
final class Alphabet {
    /** The "state" of a symbol that looks hollow, such as {@code o}. It is dead beside x or *, and otherwise alive. */
    static final int HOLLOW = -1;

    /** The "state" of text that cannot stand for a cell. */
    static final int NO_CELL = -2;

    /** The symbols that {@code Pattern.parse} accepts. A grid may mix any of these, but otherwise has two symbols. */
    static final String PICTURE = ".OoXx*#";

    static final String PLAINTEXT = ".Oo*";

    private static final String DEAD = "-._0□◻☐▢·░";
    private static final String RINGS = "oO○⬜";
    private static final String LIVE = "Xx*#1@█■◼●⬛";

    /** Matches the less usual live symbols. Brackets are left out, or source code would be accepted as a grid. */
    private static final Pattern OTHER = Pattern.compile("[\\p{L}\\p{So}\\p{Sm}%&$•&&[^<>|\\uFFFD]]");

    /** Matches a whole number as programs print it, such as 1, 1.0, 1,0 or 1.000e+00. */
    private static final Pattern NUMBER = Pattern.compile("(0|[1-9]\\d{0,2})(?:[.,]0*+)?(?:[eE]\\+?0++)?");

    private final Set<String> symbols = new LinkedHashSet<>();

    /** Returns the symbol that a field stands for, so that 1.0 and 1, or TRUE and true, count as one. */
    static String symbolOf(String field) {
        if (field.length() == 1) {
            return field;
        }
        Matcher number = NUMBER.matcher(field);
        return number.matches() ? number.group(1) : field.replace("\uFE0F", "").toLowerCase(Locale.ROOT);
    }

    /** Returns the state that a field stands for when it is judged alone, or {@link #HOLLOW} or {@link #NO_CELL}. */
    static int stateOf(String field) {
        String symbol = symbolOf(field);
        if (NUMBER.matcher(symbol).matches()) {
            return Integer.parseInt(symbol);
        }
        if (isIn(DEAD, symbol) || symbol.equals("false") || symbol.equals("dead")) {
            return 0;
        }
        if (isIn(RINGS, symbol)) {
            return HOLLOW;
        }
        return isSurelyLive(symbol) || OTHER.matcher(symbol).matches() ? 1 : NO_CELL;
    }

    private static boolean isSurelyLive(String symbol) {
        return isIn(LIVE, symbol) || symbol.equals("true") || symbol.equals("alive");
    }

    private static boolean isIn(String characters, String symbol) {
        return symbol.length() == 1 && characters.contains(symbol);
    }

    /** Records a field. Returns false if it cannot stand for a cell, or does not go with the symbols so far. */
    boolean add(String field) {
        String symbol = symbolOf(field);
        if (symbols.contains(symbol)) {
            return true;
        }
        int state = stateOf(symbol);
        boolean fits = (isOfNumbers() && NUMBER.matcher(symbol).matches())
                || (isWithin(PICTURE) && isIn(PICTURE, symbol))
                || (symbols.size() < 2 && state != NO_CELL && state <= 1 && !hasHigherStates());
        return fits && symbols.add(symbol);
    }

    boolean has(String symbol) {
        return symbols.contains(symbol);
    }

    int size() {
        return symbols.size();
    }

    boolean isWithin(String characters) {
        return symbols.stream().allMatch(symbol -> isIn(characters, symbol));
    }

    private boolean isOfNumbers() {
        return symbols.stream().allMatch(NUMBER.asMatchPredicate());
    }

    private boolean hasHigherStates() {
        return symbols.stream().anyMatch(symbol -> stateOf(symbol) > 1);
    }

    /** Whether the symbols are numbers or words. Such a grid was written by a program, not drawn by a person. */
    boolean isOfValues() {
        return !symbols.isEmpty() && (isOfNumbers() || symbols.stream().allMatch(symbol -> symbol.length() > 2));
    }

    /** Returns the symbols for which {@link #stateOf} gives {@code state}, in the order of their first use. */
    List<String> of(int state) {
        return symbols.stream().filter(symbol -> stateOf(symbol) == state).toList();
    }

    /** Whether the symbols are RLE's letters, b for dead and o for alive. */
    boolean isOfRleLetters() {
        return size() == 2 && (isWithin("bo") || isWithin("BO"));
    }

    /** Whether there are two symbols, of which one is hollow and the other can only be alive, as with o and x. */
    boolean isHollowAndLive() {
        return size() == 2 && of(HOLLOW).size() == 1 && symbols.stream().anyMatch(Alphabet::isSurelyLive);
    }

    /** Whether some symbol stands for a dead cell, so that spaces are not needed for that. */
    boolean hasDead() {
        return !of(0).isEmpty() || isHollowAndLive() || isOfRleLetters();
    }

    /** Whether it is clear which symbols are alive, without assuming that spaces are the dead cells. */
    boolean isClear() {
        return isWithin(PICTURE)
                || isOfNumbers()
                || (hasDead() && of(0).size() < 2)
                || (size() == 1 && symbols.stream().allMatch(Alphabet::isSurelyLive));
    }

    /** Lists the symbols for a message, such as {@code '.' and 'O'}. */
    @Override
    public String toString() {
        return symbols.stream().limit(4).map(symbol -> "'" + symbol + "'").collect(Collectors.joining(" and "));
    }
}
