package dev.lifekit.io.internal.format;

import dev.lifekit.LifeRule;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Works out the rule of a file that is being read. The final answer may depend on the rest of the file: a rule file may
 * follow the cells, and the meaning of a History rule depends on which states the cells use.
 */
final class RuleResolver {
    private static final int HISTORY_STATES = 7;
    private static final int BOUNDARY_STATE = 6;

    /**
     * The most times that one file may declare a Larger than Life rule. The limit is low because such a rule can have a
     * million neighbours, which makes it slow to parse.
     */
    private static final int MOST_LONG_RANGE_RULES = 10;

    private final Source source;
    private final RuleOptions options;
    private final List<String> warnings;

    /** The place in the file where each cell state was first used, with the earliest place first. */
    private final Map<Integer, Place> firstPlaces = new LinkedHashMap<>();

    private final boolean[] used = new boolean[Layers.HIGHEST_STATE + 1];
    private DeclaredRule declared = DeclaredRule.DEFAULT;
    private GollyConventions golly = GollyConventions.DEFAULT;
    private Place place = new Place(1, 1);
    private RuleFiles.@Nullable Text afterCells;
    private int longRangeRules;

    RuleResolver(Source source, RuleOptions options, List<String> warnings) {
        this.source = source;
        this.options = options;
        this.warnings = warnings;
    }

    /**
     * Returns the board and the rule as they are known so far. {@link #resolve} may still replace the rule, but not the
     * board.
     */
    GollyConventions conventions() {
        return golly;
    }

    void set(String text, Place where) throws PatternFormatException {
        place = where;
        try {
            declared = DeclaredRule.parse(text);
            LifeRule rule = Objects.requireNonNullElse(declared.builtIn(), LifeRule.CONWAY);
            golly = new GollyConventions(rule, GollyConventions.widened(rule, declared.topology()));
        } catch (IllegalArgumentException e) {
            throw source.errorAt(place, String.valueOf(e.getMessage()));
        }
        if (declared.looksLongRange() && ++longRangeRules > MOST_LONG_RANGE_RULES) {
            throw source.errorAt(
                    place,
                    "the file gives more than the limit of " + MOST_LONG_RANGE_RULES + " Larger than Life rules");
        }
    }

    /**
     * Records that the file uses a cell state, and returns that state. It throws if the rule is already known not to
     * have the state.
     */
    int requireState(long state) throws PatternFormatException {
        if (noteState(state) && !declared.isName()) {
            requireStatesBelow(
                    declared.isHistory() ? HISTORY_STATES : golly.rule().stateCount());
        }
        return (int) state;
    }

    /** Records that the file uses a cell state, and returns true if no earlier cell had that state. */
    boolean noteState(long state) throws PatternFormatException {
        if (state < 0 || state >= used.length) {
            throw source.error("there is no state " + state + "; states are from 0 to " + Layers.HIGHEST_STATE);
        }
        if (used[(int) state]) {
            return false;
        }
        used[(int) state] = true;
        firstPlaces.put((int) state, source.place());
        return true;
    }

    private void requireStatesBelow(int count) throws PatternFormatException {
        for (Map.Entry<Integer, Place> state : firstPlaces.entrySet()) {
            if (state.getKey() >= count) {
                throw source.errorAt(
                        state.getValue(), "rule " + Quoting.quote(declared.text()) + " has no state " + state.getKey());
            }
        }
    }

    /** If the rule is given by name, looks for its rule file in the text that follows the cells of an RLE file. */
    void findRuleFileAfterCells() throws IOException {
        if (declared.isName()) {
            afterCells = RuleFiles.afterCells(source, declared.text());
        }
    }

    /**
     * Decides the rule once the whole file has been read, and returns the cells to use under it. They differ from
     * {@code cells} only if a History rule such as LifeHistory is read as two states: each of its seven states then
     * becomes plain live or dead.
     */
    Layers resolve(Layers cells) throws PatternFormatException {
        boolean dropsMarkings = false;
        try {
            LifeRule rule =
                    declared.isName() ? declared.fromFile(afterCells, options.folders(), source.budget()) : null;
            if (rule == null && declared.isHistory()) {
                dropsMarkings = !options.keepsMarkings() && !used[BOUNDARY_STATE];
                rule = dropsMarkings ? null : LifeRule.parse(declared.text());
            }
            golly = rule == null ? golly : new GollyConventions(rule, golly.topology());
        } catch (IllegalArgumentException e) {
            throw source.errorAt(place, String.valueOf(e.getMessage()));
        }
        requireStatesBelow(dropsMarkings ? HISTORY_STATES : golly.rule().stateCount());
        if (!golly.topology().equals(declared.topology())) {
            warnings.add("Widened the board from " + declared.topology() + " to " + golly.topology()
                    + ", twice the rule's range, as Golly does");
        }
        if (!dropsMarkings || !cells.hasStates()) {
            return cells;
        }
        warnings.add("Read " + declared.text() + " as " + golly.rule()
                + " and dropped its markings. To keep them, ask for markings");
        // Keep only the cells in odd states, which are the live ones in a History rule. In those states the lowest bit
        // of (state - 1) is clear.
        return Layers.of(cells.live().combine(cells.bit(0), Blend.ERASE, source.budget()));
    }
}
