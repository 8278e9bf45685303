package dev.lifekit.internal.access;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.rule.MapNotation;
import dev.lifekit.internal.rule.Neighbourhood;
import dev.lifekit.internal.rule.RuleTable;
import dev.lifekit.internal.rule.WolframNumbers;
import dev.lifekit.internal.rule.notation.RuleNames;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Gives life-io and the analysis packages access to the internal objects behind the public types. No public signature
 * may mention those objects.
 */
public final class Internals {
    /**
     * Converts between the public types and their internal objects. It is implemented in {@code dev.lifekit}, which can
     * see their package-private members.
     */
    public interface Key {
        Layers layersOf(Pattern pattern);

        Pattern patternOf(Layers cells);

        Driver driverOf(Universe universe);

        Surface surfaceOf(Topology topology);

        LifeRule ofRuleFile(String text, Budget budget);

        Dynamics dynamicsOf(LifeRule rule, Topology topology);
    }

    private static final AtomicReference<Key> KEY = new AtomicReference<>();

    private Internals() {}

    /**
     * Sets the object that converts between public types and their internal objects. This method is called once, when
     * {@link Pattern} is initialised.
     */
    public static void install(Key key) {
        KEY.compareAndSet(null, key);
    }

    private static Key key() {
        // Reading Pattern.EMPTY runs Pattern's static initialiser, which calls install() and so sets KEY.
        Objects.requireNonNull(Pattern.EMPTY);
        return Objects.requireNonNull(KEY.get());
    }

    /** Returns the tree of a pattern's live cells, whatever their states. */
    public static Quadtree treeOf(Pattern pattern) {
        return layersOf(pattern).live();
    }

    public static Layers layersOf(Pattern pattern) {
        return key().layersOf(pattern);
    }

    public static Driver driverOf(Universe universe) {
        return key().driverOf(universe);
    }

    public static Pattern patternOf(Layers cells) {
        return key().patternOf(cells);
    }

    public static Pattern patternOf(Quadtree tree) {
        return patternOf(Layers.of(tree));
    }

    public static Surface surfaceOf(Topology topology) {
        return key().surfaceOf(topology);
    }

    public static LifeRule ofRuleFile(String text, Budget budget) {
        return key().ofRuleFile(text, budget);
    }

    /** Whether the text names a built-in rule, as "HighLife" does, and is not a notation such as "B36/S23". */
    public static boolean isRuleName(String text) {
        return RuleNames.has(text) || text.matches("(?i)rule[-_]?\\d++");
    }

    /**
     * Returns a rule's text in a form that Golly can read. Golly does not know our names for Wolfram's elementary
     * rules, so those are written as MAP strings.
     */
    public static String gollyTextOf(LifeRule rule) {
        return rule.toString().startsWith(WolframNumbers.ELEMENTARY)
                ? MapNotation.print(new RuleTable(rule::chanceOfLife, 0), Neighbourhood.MOORE)
                : rule.toString();
    }

    public static Dynamics dynamicsOf(LifeRule rule, Topology topology) {
        return key().dynamicsOf(rule, topology);
    }
}
