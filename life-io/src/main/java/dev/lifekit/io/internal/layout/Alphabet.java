package dev.lifekit.io.internal.layout;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The symbols that a grid uses, apart from the space, and which of them mean a live cell. */
final class Alphabet {
    /** Whether a symbol in a grid means a dead or a live cell, judged without looking at the grid's other symbols. */
    enum Kind {
        DEAD,
        /**
         * A symbol that looks hollow, such as {@code o}. It means a dead cell if the grid's only other symbol is a live
         * one, as in a grid of o and x. Otherwise it means a live cell.
         */
        HOLLOW,
        LIVE
    }

    /**
     * The symbols that {@code Pattern.parse} accepts. A grid may mix any number of these, but otherwise has at most two
     * symbols.
     */
    static final String PICTURE = ".OoXx*#";

    private static final Pattern DEAD = Pattern.compile("[-._0□◻☐▢·░]|(?i:false)|0\\.0+(e\\+0+)?");
    private static final Pattern HOLLOW = Pattern.compile("[oO○⬜]");
    private static final Pattern LIVE = Pattern.compile("[Xx*#1@█■◼●⬛]|(?i:true)|1\\.0+(e\\+0+)?");

    /**
     * Matches the less usual symbols, which mean a live cell if the grid also has a symbol for dead cells. Brackets and
     * similar characters are left out, or source code would be accepted as a grid.
     */
    private static final Pattern OTHER = Pattern.compile("[\\p{L}\\p{So}\\p{Sm}%&$•&&[^<>|\\uFFFD]]");

    private static final Map<String, String> OPPOSITES =
            Map.of("0", "1", "1", "0", "false", "true", "true", "false", "False", "True", "True", "False");

    private final Set<String> symbols = new LinkedHashSet<>();

    /**
     * Returns whether a symbol means a dead or a live cell, judged without the grid's other symbols, or null if the
     * text cannot be a symbol.
     */
    static @Nullable Kind kindOf(String symbol) {
        if (DEAD.matcher(symbol).matches()) {
            return Kind.DEAD;
        }
        if (HOLLOW.matcher(symbol).matches()) {
            return Kind.HOLLOW;
        }
        return LIVE.matcher(symbol).matches() || OTHER.matcher(symbol).matches() ? Kind.LIVE : null;
    }

    /**
     * Records a symbol that the grid uses. Returns false if the text cannot stand for a cell, or if the grid would then
     * have too many different symbols.
     */
    boolean add(String symbol) {
        if (symbols.contains(symbol)) {
            return true;
        }
        boolean fits = kindOf(symbol) != null && (symbols.size() < 2 || (isWithin(PICTURE) && isIn(PICTURE, symbol)));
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

    private static boolean isIn(String characters, String symbol) {
        return symbol.length() == 1 && characters.contains(symbol);
    }

    /** Whether the symbols are 0 and 1, or true and false. Such a grid was written by a program, not drawn by a person. */
    boolean isOfValues() {
        return !symbols.isEmpty() && symbols.stream().allMatch(symbol -> symbol.matches("[01].*|(?i:true|false)"));
    }

    /** Returns the grid's symbols of one kind (dead, hollow or live), in the order in which they first appeared. */
    List<String> of(Kind kind) {
        return symbols.stream().filter(symbol -> kindOf(symbol) == kind).toList();
    }

    boolean isHollowAndLive() {
        return symbols.size() == 2
                && of(Kind.HOLLOW).size() == 1
                && of(Kind.LIVE).size() == 1;
    }

    /** Returns the dead symbol. If the grid had no dead cell, this is the symbol that usually goes with its live symbol. */
    String dead() {
        List<String> dead = of(Kind.DEAD);
        String live = of(Kind.LIVE).stream().findFirst().orElse("");
        return dead.isEmpty() ? OPPOSITES.getOrDefault(live, ".") : dead.get(0);
    }

    /**
     * Returns the first live symbol. If the grid had no live cell, this is the symbol that usually goes with its dead
     * symbol.
     */
    String live() {
        return symbols.stream()
                .filter(symbol -> kindOf(symbol) != Kind.DEAD)
                .findFirst()
                .orElse(OPPOSITES.getOrDefault(dead(), "x"));
    }

    /**
     * Whether it is clear which of the grid's symbols mean live cells, without assuming that spaces are the dead cells.
     */
    boolean isClear() {
        return isWithin(PICTURE)
                || of(Kind.DEAD).size() == 1
                || (isHollowAndLive() && LIVE.matcher(of(Kind.LIVE).get(0)).matches())
                || (symbols.size() == 1 && symbols.stream().allMatch(LIVE.asMatchPredicate()));
    }

    /** Lists the symbols for a message, such as {@code '.' and 'O'}. */
    @Override
    public String toString() {
        return symbols.stream().map(symbol -> "'" + symbol + "'").collect(Collectors.joining(" and "));
    }
}
