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

/** The rule of a file that is being read, and the states that its cells have used so far. */
final class DraftRule {
    private static final int HISTORY_STATES = 7;
    private static final int BOUNDARY_STATE = 6;

    /** Parsing a dozen characters can weigh a million neighbours, so the limit on lines of text is too high for these. */
    private static final int MOST_LONG_RANGE_RULES = 10;

    private final Source source;
    private final RuleOptions options;
    private final List<String> warnings;

    /** Where each state first stood, in the order of the file. */
    private final Map<Integer, Place> firstPlaces = new LinkedHashMap<>();

    private final boolean[] used = new boolean[Layers.HIGHEST_STATE + 1];
    private StatedRule stated = StatedRule.DEFAULT;
    private GollyFrame frame = GollyFrame.DEFAULT;
    private Place place = new Place(1, 1);
    private RuleFiles.@Nullable Text afterCells;
    private int longRangeRules;

    DraftRule(Source source, RuleOptions options, List<String> warnings) {
        this.source = source;
        this.options = options;
        this.warnings = warnings;
    }

    /** The board and the rule so far. {@link #settle} may still replace the rule, but not the board. */
    GollyFrame frame() {
        return frame;
    }

    void set(String text, Place where) throws PatternFormatException {
        place = where;
        try {
            stated = StatedRule.parse(text);
            LifeRule rule = Objects.requireNonNullElse(stated.builtIn(), LifeRule.CONWAY);
            frame = new GollyFrame(rule, GollyFrame.widened(rule, stated.topology()));
        } catch (IllegalArgumentException e) {
            throw source.errorAt(place, String.valueOf(e.getMessage()));
        }
        if (stated.looksLongRange() && ++longRangeRules > MOST_LONG_RANGE_RULES) {
            throw source.errorAt(
                    place,
                    "the file gives more than the limit of " + MOST_LONG_RANGE_RULES + " Larger than Life rules");
        }
    }

    /** Notes a state that is used at the present place in the file. It is refused at once if the rule is known to lack it. */
    int requireState(long state) throws PatternFormatException {
        if (noteState(state) && !stated.isName()) {
            requireStatesBelow(
                    stated.isHistory() ? HISTORY_STATES : frame.rule().stateCount());
        }
        return (int) state;
    }

    /** Notes a state that is used at the present place in the file, and tells whether this is its first use. */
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
                        state.getValue(), "rule " + Quoting.quote(stated.text()) + " has no state " + state.getKey());
            }
        }
    }

    /** Reads what follows the cells of an RLE file, if the rule could be there. */
    void lookAfterCells() throws IOException {
        if (stated.isName()) {
            afterCells = RuleFiles.afterCells(source, stated.text());
        }
    }

    /** Decides the rule once all is read, and returns the cells without any markings that it drops. */
    Layers settle(Layers cells) throws PatternFormatException {
        boolean dropsMarkings = false;
        try {
            LifeRule rule = stated.isName() ? stated.fromFile(afterCells, options.folders(), source.budget()) : null;
            if (rule == null && stated.isHistory()) {
                dropsMarkings = !options.keepsMarkings() && !used[BOUNDARY_STATE];
                rule = dropsMarkings ? null : LifeRule.parse(stated.text());
            }
            frame = rule == null ? frame : new GollyFrame(rule, frame.topology());
        } catch (IllegalArgumentException e) {
            throw source.errorAt(place, String.valueOf(e.getMessage()));
        }
        requireStatesBelow(dropsMarkings ? HISTORY_STATES : frame.rule().stateCount());
        if (!frame.topology().equals(stated.topology())) {
            warnings.add("Widened the board from " + stated.topology() + " to " + frame.topology()
                    + ", twice the rule's range, as Golly does");
        }
        if (!dropsMarkings || !cells.hasStates()) {
            return cells;
        }
        warnings.add("Read " + stated.text() + " as " + frame.rule()
                + " and dropped its markings. To keep them, ask for markings");
        // The odd states are alive, and in those the lowest bit of (state - 1) is clear.
        return Layers.of(cells.live().combine(cells.bit(0), Blend.ERASE, source.budget()));
    }
}
