package dev.lifekit.io.internal.format;

import dev.lifekit.LifeRule;
import dev.lifekit.Topology;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Works out the rule of a file that is being read. The answer is final only at the end of the file, because a rule file
 * may follow the cells.
 */
final class RuleResolver {
    /**
     * The most times that one file may declare a Larger than Life rule. The limit is low because such a rule can have a
     * million neighbours, which makes it slow to parse.
     */
    private static final int MOST_LONG_RANGE_RULES = 10;

    private final Source source;
    private final RuleOptions options;
    private final NoteLines notes;

    /** The place in the file where each cell state was first used, with the earliest place first. */
    private final Map<Integer, Place> firstPlaces = new LinkedHashMap<>();

    private final boolean[] used = new boolean[Layers.HIGHEST_STATE + 1];
    private DeclaredRule declared = DeclaredRule.DEFAULT;
    private GollyConventions golly = GollyConventions.DEFAULT;
    private @Nullable Place place;
    private RuleFiles.@Nullable Text afterCells;
    private @Nullable LifeRule loaded;
    private int longRangeRules;

    RuleResolver(Source source, RuleOptions options, NoteLines notes) {
        this.source = source;
        this.options = options;
        this.notes = notes;
    }

    /**
     * Returns the converter from the coordinates and cells in Golly's files to LifeKit's, for the file's rule and
     * board.
     */
    GollyConventions conventions() {
        return golly;
    }

    DeclaredRule declared() {
        return declared;
    }

    /** Whether the file has named a rule so far. */
    boolean isDeclared() {
        return place != null;
    }

    /** Whether the user chose a rule, which replaces the file's own. */
    boolean isReplaced() {
        return options.chosen() != null;
    }

    /** Records the rule that the file names, for a format that follows {@link GollyConventions}. */
    void set(String text, Place where) throws PatternFormatException {
        declare(text, where, true);
    }

    /**
     * Records the rule that the file names, for a format that does not follow {@link GollyConventions}. The board's
     * size and the cells are taken exactly as the file gives them.
     */
    void setLiterally(String text, Place where) throws PatternFormatException {
        declare(text, where, false);
    }

    private void declare(String text, Place where, boolean followsGolly) throws PatternFormatException {
        if (text.split(":", 2)[0].contains(",") && ++longRangeRules > MOST_LONG_RANGE_RULES) {
            throw source.errorAt(
                    where,
                    "the file gives more than the limit of " + MOST_LONG_RANGE_RULES + " Larger than Life rules");
        }
        place = where;
        loaded = null;
        try {
            declared = DeclaredRule.parse(text);
            Topology board = declared.topology();
            // Under a Larger than Life rule, Golly makes each side of a board at least twice the rule's range. It even
            // replaces an infinite side with that length, which may cut off cells. So if just one side is infinite, we
            // decide the board's size only after all cells are read.
            boolean isStrip = !board.isFinite() && !board.isPlane();
            golly = new GollyConventions(
                    followsGolly ? Objects.requireNonNullElse(declared.builtIn(), LifeRule.CONWAY) : LifeRule.CONWAY,
                    followsGolly && !isStrip ? declared.widened() : board);
        } catch (IllegalArgumentException e) {
            String boardAlone = text.replaceFirst("[^:]*+", DeclaredRule.DEFAULT.text());
            if (!isReplaced() || boardAlone.equals(text)) {
                throw source.errorAt(where, String.valueOf(e.getMessage()));
            }
            declare(boardAlone, where, followsGolly);
        }
    }

    /**
     * Records that the file uses a cell state, and returns that state. It throws if the rule is already known not to
     * have the state.
     */
    int requireState(long state) throws PatternFormatException {
        if (noteState(state) && !declared.isName()) {
            requireStates();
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

    /** Forgets which states the file uses. This is for MCell files whose higher states only show a live cell's age. */
    void forgetStates() {
        firstPlaces.clear();
    }

    /** Throws at the first cell whose state the rule does not have. */
    void requireStates() throws PatternFormatException {
        int count = stateCount();
        for (Map.Entry<Integer, Place> state : firstPlaces.entrySet()) {
            if (state.getKey() >= count) {
                String name = isReplaced() ? String.valueOf(options.chosen()) : declared.text();
                throw source.errorAt(
                        state.getValue(), "rule " + Quoting.quote(name) + " has no state " + state.getKey());
            }
        }
    }

    /** Returns how many states the file's cells may have. */
    int stateCount() throws PatternFormatException {
        LifeRule own = ownRule();
        LifeRule chosen = options.chosen();
        return (chosen == null || FileContent.dropsMarkings(own, chosen) ? own : chosen).stateCount();
    }

    void setRuleFileAfterCells(RuleFiles.Text file) {
        afterCells = file;
    }

    /**
     * Returns the rule that the file names. If the user chose another rule to replace it, no rule file is loaded, and
     * Conway's rule stands in for a rule that is not built in.
     */
    LifeRule ownRule() throws PatternFormatException {
        if (loaded == null && declared.isName() && !isReplaced()) {
            Place where = Objects.requireNonNull(place);
            RuleFiles.Text embedded = afterCells != null ? afterCells : notes.ruleFile(where.line() + 1);
            try {
                loaded = declared.fromFile(embedded, options.folders(), source.budget());
            } catch (IllegalArgumentException e) {
                throw source.errorAt(where, String.valueOf(e.getMessage()));
            }
            if (loaded != null) {
                // Golly may store cells with dead and alive swapped under a B0 rule, but never under a rule from a rule
                // file. To turn the swapping off, give GollyConventions Conway's rule, which has no B0.
                golly = new GollyConventions(LifeRule.CONWAY, golly.topology());
            }
        }
        return loaded != null ? loaded : Objects.requireNonNullElse(declared.builtIn(), LifeRule.CONWAY);
    }

    /** Replaces the file's rule with the user's, if the user chose one. */
    FileContent withChosenRule(FileContent file) {
        LifeRule chosen = options.chosen();
        return chosen == null ? file : file.withRule(chosen, source.budget());
    }
}
