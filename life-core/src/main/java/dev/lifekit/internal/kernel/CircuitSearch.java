package dev.lifekit.internal.kernel;

import dev.lifekit.internal.kernel.Circuit.Sum;
import dev.lifekit.internal.rule.Neighbourhood;
import dev.lifekit.internal.rule.TruthTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a small circuit for any rule. It tries several ways to look at a neighbourhood, each a list of questions such as
 * "is the count odd?", and keeps whichever explains the rule in the fewest gates. Unused questions cost nothing.
 * Then {@link Rewiring} shrinks that one. Each attempt takes some milliseconds, and the caller decides when to make the next.
 */
final class CircuitSearch {
    /** Some gates, and the order in which to ask about them. The nine cells come last, so any rule can be explained. */
    private record View(Circuit circuit, List<Gate> questions) {}

    /** A class of its own, so that a program that runs only Conway's rule never builds them. */
    private static final class Views {
        static final List<View> ALL = List.of(neighbours(), hexagon(), sidesAndCorners(), view(new Circuit()));
    }

    /** The first questions matter most, so each of this many gets a turn at being asked first. */
    private static final int OPENINGS = 4;

    private static final int HOPELESS = 3 * LoopCompiler.MOST_GATES / 2;

    private static final List<Synthesis.Split> SPLITS = List.of(Synthesis.Split.values());

    /** Rewiring gains little after this many walks, and much in the first few. */
    private static final int WALKS = 48;

    private static final int EARLY_WALKS = 4;

    /** A move costs by the size of the circuit, and a walk is this many gates' worth. */
    private static final int WALK_GATES = 64_000;

    /** The size of Conway's circuit, with its three rows. Few rules can be made much smaller. */
    private static final int SMALL_ENOUGH = 26;

    private final TruthTable rule;
    private final int views;
    private List<Gate> best;

    // The next attempt.
    private int view;
    private int opening;
    private int split;
    private int walks;
    private @Nullable Rewiring rewiring;

    /** Starts with a circuit that is quick to find. */
    CircuitSearch(TruthTable rule) {
        // Other views cannot beat counting at a rule that only counts.
        this(
                rule,
                countsAllEight(rule) ? 1 : Views.ALL.size(),
                find(rule, Views.ALL.get(0), 0, Synthesis.Split.CORRECT_YES));
    }

    private CircuitSearch(TruthTable rule, int views, List<Gate> best) {
        this.rule = rule;
        this.views = views;
        this.best = best;
    }

    /** Returns a search that is already over, for a rule whose best circuit is known. */
    static CircuitSearch endedAt(Gate output) {
        return new CircuitSearch(output.meaning(), 0, Circuit.leadingTo(output));
    }

    /** Returns the gates of the smallest circuit so far, each after its inputs, with the output last. */
    List<Gate> best() {
        return best;
    }

    /** Whether the circuit is good enough to compile for the time being. */
    boolean isRipe() {
        return isOver() || walks >= EARLY_WALKS;
    }

    boolean isOver() {
        return view == views && (views == 0 || walks == WALKS || best.size() <= SMALL_ENOUGH);
    }

    /** Tries one more way. */
    void attempt() {
        if (view < views) {
            synthesise();
            return;
        }
        Rewiring walker = rewiring != null ? rewiring : new Rewiring(best);
        rewiring = null; // a walk that runs out of memory is left half-way through a move
        best = walker.walk(WALK_GATES / best.size());
        walks++;
        rewiring = isOver() ? null : walker;
    }

    private void synthesise() {
        List<Gate> gates = find(rule, Views.ALL.get(view), opening, SPLITS.get(split));
        best = gates.size() < best.size() ? gates : best;
        if (++split == SPLITS.size()) {
            split = 0;
            // A hopeless rule is not worth every opening.
            if (++opening == OPENINGS || best.size() > HOPELESS) {
                opening = 0;
                view++;
            }
        }
    }

    private static List<Gate> find(TruthTable rule, View view, int opening, Synthesis.Split split) {
        List<Gate> questions = new ArrayList<>(view.questions());
        questions.add(0, questions.remove(opening));
        return Circuit.leadingTo(new Synthesis(new Circuit(view.circuit()), questions, split).explain(rule));
    }

    private static boolean countsAllEight(TruthTable rule) {
        return rule.equals(new TruthTable(block -> {
            int packed = (1 << Neighbourhood.MOORE.count(block)) - 1; // as many neighbours, in the lowest places
            return rule.get(((packed & 0xF0) << 1) | (block & Neighbourhood.CENTRE) | (packed & 0x0F));
        }));
    }

    /** The count of all eight neighbours, in binary. */
    private static View neighbours() {
        Circuit c = new Circuit();
        Sum own = c.sum(c.above, c.below);
        Sum column = c.sum(c.above, c.below, c.here);
        Sum ones = c.sum(c.west(column.ones()), c.east(column.ones()), own.ones());
        Sum someTwos = c.sum(c.west(column.twos()), c.east(column.twos()), own.twos());
        Sum twos = c.sum(someTwos.ones(), ones.twos());
        Sum fours = c.sum(someTwos.twos(), twos.twos());
        return view(c, fours.ones(), twos.ones(), ones.ones(), c.here, fours.twos());
    }

    /** The count of the six hexagonal neighbours. */
    private static View hexagon() {
        Circuit c = new Circuit();
        Sum upper = c.sum(c.west(c.above), c.above, c.west(c.here));
        Sum lower = c.sum(c.east(c.below), c.below, c.east(c.here));
        Sum ones = c.sum(upper.ones(), lower.ones());
        Sum twos = c.sum(upper.twos(), lower.twos(), ones.twos());
        return view(c, twos.twos(), twos.ones(), ones.ones(), c.here);
    }

    /** The counts of the four sides, which are the von Neumann neighbours, and of the four corners. */
    private static View sidesAndCorners() {
        Circuit c = new Circuit();
        Sum own = c.sum(c.above, c.below);
        List<Gate> sides = add(c, own, c.sum(c.west(c.here), c.east(c.here)));
        List<Gate> corners = add(
                c, new Sum(c.west(own.ones()), c.west(own.twos())), new Sum(c.east(own.ones()), c.east(own.twos())));
        return view(
                c, sides.get(1), sides.get(0), corners.get(1), corners.get(0), c.here, sides.get(2), corners.get(2));
    }

    /** Adds two numbers from 0 to 2, giving the ones, twos and fours. */
    private static List<Gate> add(Circuit c, Sum a, Sum b) {
        Sum ones = c.sum(a.ones(), b.ones());
        Sum twos = c.sum(a.twos(), b.twos());
        return List.of(ones.ones(), c.or(twos.ones(), ones.twos()), twos.twos());
    }

    private static View view(Circuit c, Gate... first) {
        List<Gate> questions = new ArrayList<>(List.of(first));
        for (Gate row : List.of(c.here, c.above, c.below)) {
            questions.addAll(List.of(row, c.west(row), c.east(row)));
        }
        return new View(c, questions);
    }
}
