package dev.lifekit.internal.kernel;

import dev.lifekit.internal.kernel.Circuit.Sum;
import dev.lifekit.internal.rule.Neighbourhood;
import dev.lifekit.internal.rule.TruthTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a small circuit for any rule. A <em>basis</em> is a list of features of a neighbourhood, each computed by a
 * gate, such as "the count is odd". The search runs {@link Synthesis} with several bases and keeps the circuit with the
 * fewest gates. Features that a circuit does not use cost nothing. Then {@link CircuitOptimiser} shrinks that circuit.
 * Each attempt takes some milliseconds, and the caller decides when to make the next.
 */
final class CircuitSearch {
    /**
     * A starting point for the search: a circuit that computes facts about a 3x3 block, such as "the count is odd".
     * {@code features} lists their gates in the order in which to test them. It ends with the nine cells themselves, so
     * that any rule can be built from it.
     */
    private record Basis(Circuit circuit, List<Gate> features) {}

    /**
     * The circuits from which a search starts. They are in a class of their own, so that a program that runs only
     * Conway's rule never builds them.
     */
    private static final class Bases {
        static final List<Basis> ALL = List.of(neighbours(), hexagon(), sidesAndCorners(), basis(new Circuit()));
    }

    /**
     * A circuit is built by testing features of the neighbourhood in turn, such as "the count is odd". The first test
     * has the most effect on the circuit's size, so the search tries this number of different features in that place.
     */
    private static final int FIRST_FEATURES = 4;

    private static final int FAR_TOO_MANY_GATES = 3 * LoopCompiler.MOST_GATES / 2;

    private static final List<Synthesis.JoinMethod> METHODS = List.of(Synthesis.JoinMethod.values());

    /** How many rounds of random changes {@link CircuitOptimiser} makes. More would gain little. */
    private static final int WALKS = 48;

    private static final int EARLY_WALKS = 4;

    /**
     * One round of {@link CircuitOptimiser} makes {@code WALK_GATES / n} random changes to a circuit of n gates. The
     * time for a change is proportional to n, so all rounds take about equally long.
     */
    private static final int WALK_GATES = 64_000;

    /**
     * The search stops optimising a circuit that has at most this many gates. It is the size of the circuit for
     * Conway's rule, counting its three inputs as gates, and few rules can be made much smaller.
     */
    private static final int SMALL_ENOUGH = 26;

    private final TruthTable rule;
    private final int bases;
    private List<Gate> best;

    // Which variant the next attempt to build a circuit uses: the circuit to start from, the question about the
    // neighbours to ask first (such as "is their count odd?"), and the way to join the circuits for its two answers.
    private int basis;
    private int firstFeature;
    private int method;
    private int walks;
    private @Nullable CircuitOptimiser optimiser;

    /** Starts a search, with a first circuit for the rule that is quick to find. */
    CircuitSearch(TruthTable rule) {
        // If the rule depends only on the number of live neighbours, build only on the circuit that counts them. That
        // one works best for such rules.
        this(
                rule,
                countsAllEight(rule) ? 1 : Bases.ALL.size(),
                find(rule, Bases.ALL.get(0), 0, Synthesis.JoinMethod.CORRECT_YES));
    }

    private CircuitSearch(TruthTable rule, int bases, List<Gate> best) {
        this.rule = rule;
        this.bases = bases;
        this.best = best;
    }

    /** Returns a search that is already over, for a rule whose best circuit is known. */
    static CircuitSearch endedAt(Gate output) {
        return new CircuitSearch(output.table(), 0, Circuit.leadingTo(output));
    }

    /** Returns the gates of the smallest circuit so far, each after its inputs, with the output last. */
    List<Gate> best() {
        return best;
    }

    /** Whether the search has run long enough for its best circuit to be worth compiling, even if it is not over. */
    boolean isGoodEnough() {
        return isOver() || walks >= EARLY_WALKS;
    }

    boolean isOver() {
        return basis == bases && (bases == 0 || walks == WALKS || best.size() <= SMALL_ENOUGH);
    }

    /**
     * Makes one more attempt at a smaller circuit. The first attempts each build a new one with {@link Synthesis}. When
     * all its settings have been tried, each attempt is a round of random changes by {@link CircuitOptimiser}.
     */
    void attempt() {
        if (basis < bases) {
            synthesise();
            return;
        }
        CircuitOptimiser current = optimiser != null ? optimiser : new CircuitOptimiser(best);
        // Clear the field while walk() runs. If it runs out of memory, the half-changed optimiser is then not reused.
        optimiser = null;
        best = current.walk(WALK_GATES / best.size());
        walks++;
        optimiser = isOver() ? null : current;
    }

    private void synthesise() {
        List<Gate> gates = find(rule, Bases.ALL.get(basis), firstFeature, METHODS.get(method));
        best = gates.size() < best.size() ? gates : best;
        if (++method == METHODS.size()) {
            method = 0;
            // If even the best circuit so far is far too large to compile, small variations will not help. So go
            // straight on to the next starting circuit.
            if (++firstFeature == FIRST_FEATURES || best.size() > FAR_TOO_MANY_GATES) {
                firstFeature = 0;
                basis++;
            }
        }
    }

    private static List<Gate> find(TruthTable rule, Basis basis, int firstFeature, Synthesis.JoinMethod method) {
        List<Gate> features = new ArrayList<>(basis.features());
        features.add(0, features.remove(firstFeature));
        return Circuit.leadingTo(new Synthesis(new Circuit(basis.circuit()), features, method).build(rule));
    }

    private static boolean countsAllEight(TruthTable rule) {
        return rule.equals(new TruthTable(block -> {
            // Move the live neighbours of this 3x3 block of cells to the lowest bits. A rule that only counts
            // neighbours gives the same answer for the rearranged block as for the original.
            int packed = (1 << Neighbourhood.MOORE.count(block)) - 1;
            return rule.get(((packed & 0xF0) << 1) | (block & Neighbourhood.CENTRE) | (packed & 0x0F));
        }));
    }

    /** Returns a starting circuit for the search. It computes the bits of the count of all eight neighbours. */
    private static Basis neighbours() {
        Circuit c = new Circuit();
        Sum own = c.sum(c.above, c.below);
        Sum column = c.sum(c.above, c.below, c.here);
        Sum ones = c.sum(c.west(column.ones()), c.east(column.ones()), own.ones());
        Sum someTwos = c.sum(c.west(column.twos()), c.east(column.twos()), own.twos());
        Sum twos = c.sum(someTwos.ones(), ones.twos());
        Sum fours = c.sum(someTwos.twos(), twos.twos());
        return basis(c, fours.ones(), twos.ones(), ones.ones(), c.here, fours.twos());
    }

    /** Returns a starting circuit for the search. It computes the bits of the count of the six hexagonal neighbours. */
    private static Basis hexagon() {
        Circuit c = new Circuit();
        Sum upper = c.sum(c.west(c.above), c.above, c.west(c.here));
        Sum lower = c.sum(c.east(c.below), c.below, c.east(c.here));
        Sum ones = c.sum(upper.ones(), lower.ones());
        Sum twos = c.sum(upper.twos(), lower.twos(), ones.twos());
        return basis(c, twos.twos(), twos.ones(), ones.ones(), c.here);
    }

    /**
     * Returns a starting circuit for the search. It computes two counts: of the four side neighbours (von Neumann's),
     * and of the four corners.
     */
    private static Basis sidesAndCorners() {
        Circuit c = new Circuit();
        Sum own = c.sum(c.above, c.below);
        List<Gate> sides = add(c, own, c.sum(c.west(c.here), c.east(c.here)));
        List<Gate> corners = add(
                c, new Sum(c.west(own.ones()), c.west(own.twos())), new Sum(c.east(own.ones()), c.east(own.twos())));
        return basis(
                c, sides.get(1), sides.get(0), corners.get(1), corners.get(0), c.here, sides.get(2), corners.get(2));
    }

    /** Adds two numbers from 0 to 2, and returns the gates for the three bits of the sum, lowest first. */
    private static List<Gate> add(Circuit c, Sum a, Sum b) {
        Sum ones = c.sum(a.ones(), b.ones());
        Sum twos = c.sum(a.twos(), b.twos());
        return List.of(ones.ones(), c.or(twos.ones(), ones.twos()), twos.twos());
    }

    private static Basis basis(Circuit c, Gate... first) {
        List<Gate> features = new ArrayList<>(List.of(first));
        for (Gate row : List.of(c.here, c.above, c.below)) {
            features.addAll(List.of(row, c.west(row), c.east(row)));
        }
        return new Basis(c, features);
    }
}
