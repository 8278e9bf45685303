package dev.lifekit.io.internal.layout;

import static dev.lifekit.internal.support.CellSymbols.HOLLOW;
import static dev.lifekit.internal.support.CellSymbols.LIVE;
import static dev.lifekit.internal.support.CellSymbols.NO_CELL;
import static dev.lifekit.internal.support.CellSymbols.NUMBER;
import static dev.lifekit.internal.support.CellSymbols.PICTURE;

import dev.lifekit.internal.support.CellSymbols;
import dev.lifekit.io.internal.stream.Source;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The symbols that a grid uses, apart from the space, and the state that each of them stands for. */
final class Alphabet {
    static final String PLAINTEXT = ".Oo*";

    /**
     * The cache of symbols, {@link #knownStates}, has at most this many entries, each shorter than this many
     * characters. This stops a file from filling the heap.
     */
    private static final int MOST_SPELLINGS = 1_000;

    /** Maps each symbol to its first spelling in the file. For example, 1 may be spelt {@code "1.0"}, with quotes. */
    private final Map<String, String> spellings = new LinkedHashMap<>();

    private final Set<String> symbols = spellings.keySet();
    private final Map<String, Integer> knownStates = new HashMap<>();

    /**
     * Caches the cell state of each one-character symbol, at the index of the character's low byte. An entry is
     * {@code (character + 1) << 8 | state}.
     */
    private final int[] knownCharacters = new int[256];

    /** Returns the symbol that a value stands for, so that 1.0 and 1, or TRUE and true, count as one. */
    static String symbolOf(String value) {
        Long number = value.length() < 2 || !Source.isDigit(value.charAt(0)) || value.matches("0\\d.*")
                ? null
                : Fields.wholeNumber(value);
        return number != null ? number.toString() : value.length() > 2 ? value.toLowerCase(Locale.ROOT) : value;
    }

    static int stateOf(String value) {
        return CellSymbols.stateOf(symbolOf(value));
    }

    private static boolean isIn(String characters, String symbol) {
        return symbol.length() == 1 && characters.contains(symbol);
    }

    /** Returns the cached cell state for the current field of {@code fields}, or {@code NO_CELL} if none is cached. */
    int knownState(Fields fields) {
        char first = fields.row.charAt(fields.start);
        int entry = knownCharacters[first & 0xFF];
        boolean isInTable = fields.end == fields.start + 1 && entry >>> Byte.SIZE == first + 1;
        return isInTable ? (byte) entry : knownStates.getOrDefault(fields.spelling(), NO_CELL);
    }

    /**
     * Adds the symbol at which {@code fields} stands. Returns false if it is not a symbol for a cell, or cannot be in
     * one grid with the earlier symbols, such as a letter among numbers.
     */
    boolean add(Fields fields) {
        String spelling = fields.spelling();
        String symbol = symbolOf(fields.value());
        int state = stateOf(symbol);
        if (!has(symbol)
                && !(all(NUMBER.asMatchPredicate()) && NUMBER.matcher(symbol).matches())
                && !(isWithin(PICTURE) && isIn(PICTURE, symbol))
                && !(size() < 2 && state != NO_CELL && state <= 1 && all(other -> stateOf(other) <= 1))) {
            return false;
        }
        spellings.putIfAbsent(symbol, spelling);
        if (spelling.length() == 1) {
            knownCharacters[spelling.charAt(0) & 0xFF] = (spelling.charAt(0) + 1) << Byte.SIZE | (state & 0xFF);
        }
        if (knownStates.size() < MOST_SPELLINGS && spelling.length() < MOST_SPELLINGS) {
            knownStates.put(spelling, state);
        }
        return true;
    }

    /** Adds the symbols of a row. Returns false as soon as {@link #add} refuses one. */
    boolean addAll(String row, char delimiter) {
        for (Fields fields = new Fields(row, delimiter); fields.advance(); ) {
            if (fields.start < fields.end && knownState(fields) == NO_CELL && !add(fields)) {
                return false;
            }
        }
        return true;
    }

    boolean has(String symbol) {
        return symbols.contains(symbol);
    }

    int size() {
        return symbols.size();
    }

    /**
     * Whether all of the grid's symbols pass a test of their kind, such as "is a number". Testing seven is enough: a
     * grid can use more different symbols than that only if they are all numbers.
     */
    private boolean all(Predicate<String> test) {
        return symbols.stream().limit(PICTURE.length()).allMatch(test);
    }

    long count(int state) {
        return symbols.stream().filter(symbol -> stateOf(symbol) == state).count();
    }

    boolean isWithin(String characters) {
        return all(symbol -> isIn(characters, symbol));
    }

    /** Whether the symbols are numbers or words. Such a grid was written by a program, not drawn by a person. */
    boolean isOfValues() {
        return size() > 0
                && all(symbol -> symbol.length() > 2 || NUMBER.matcher(symbol).matches());
    }

    boolean isOfRleLetters() {
        return CellSymbols.areRleLetters(symbols);
    }

    boolean isHollowAndLive() {
        return CellSymbols.areHollowAndLive(symbols);
    }

    /** Whether some symbol stands for a dead cell, so that spaces are not needed for that. */
    boolean hasDead() {
        return count(0) > 0 || isHollowAndLive() || isOfRleLetters();
    }

    /** Whether the symbols are familiar enough to tell live cells from dead, such as . and O, or numbers. */
    boolean isClear() {
        return isWithin(PICTURE)
                || all(NUMBER.asMatchPredicate())
                || (hasDead() && count(0) < 2)
                || (size() == 1 && all(LIVE.asMatchPredicate()));
    }

    /**
     * Returns the grid's text for a dead cell. If it has no dead cell, this returns a default that suits its live
     * symbol, such as 0 for 1, or false for true.
     */
    String dead() {
        int state = isHollowAndLive() ? HOLLOW : isOfRleLetters() ? 1 : 0;
        return spelling(symbol -> stateOf(symbol) == state, spelling(symbol -> true, "", 0), 0);
    }

    /**
     * Returns the grid's text for a live cell. If it has no live cell, this returns a default that suits {@code dead},
     * such as 1 for 0, or true for false.
     */
    String live(String dead) {
        return spelling(symbol -> !dead.equals(spellings.get(symbol)) && stateOf(symbol) <= 1, dead, 1);
    }

    private String spelling(Predicate<String> wanted, String opposite, int state) {
        String usual = !isOfValues() ? (state == 0 ? "." : "x") : String.valueOf(state);
        if (isOfValues() && stateOf(Fields.unquote(opposite)) <= 1) {
            boolean isWord = opposite.matches("[A-Za-z]++");
            usual = isWord ? String.valueOf(state == 1) : opposite.replaceFirst("[01]|[A-Za-z]++", usual);
        }
        return symbols.stream().filter(wanted).findFirst().map(spellings::get).orElse(usual);
    }

    /** Lists the symbols for a message, such as {@code '.' and 'O'}. */
    @Override
    public String toString() {
        return symbols.stream().limit(4).collect(Collectors.joining("' and '", "'", "'"));
    }
}
