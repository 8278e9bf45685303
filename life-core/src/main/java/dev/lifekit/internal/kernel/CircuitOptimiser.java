package dev.lifekit.internal.kernel;

import dev.lifekit.internal.kernel.Gate.Kind;
import dev.lifekit.internal.rule.Neighbourhood;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Makes a circuit smaller, usually by a fifth, through many small random changes. A gate affects the circuit's output
 * for only some of the 512 possible 3x3 blocks of cells. For the other blocks its value does not matter, so different
 * inputs would often do as well. Each change gives one gate such inputs, and sometimes that leaves other gates unused.
 *
 * <p>A gate is never changed if the cell to the left or right also uses its value, through a bit shift.
 */
final class CircuitOptimiser {
    private static final int WORDS = Neighbourhood.BLOCKS / Long.SIZE;

    /**
     * The number of gates by which the circuit may grow beyond the smallest so far, so that the random search can leave
     * a local minimum.
     */
    private static final int SLACK = 5;

    private static final int MOVES_PER_SPLIT = 4;

    /** A gate that can be changed. Its {@code signal} is its truth table. */
    private static final class MutableGate {
        final long[] signal = new long[WORDS];

        /** The truth table that this gate would have if the gate that is being changed gave the opposite value. */
        final long[] flipped = new long[WORDS];

        Kind kind = Kind.HERE;
        MutableGate first = this;
        MutableGate second = this;
        boolean fixed;
        boolean marked;
    }

    private final SplittableRandom random = new SplittableRandom(1);

    /**
     * A bit for each possible 3x3 block of cells, set if the circuit's output for that block depends on the gate that
     * is being changed.
     */
    private final long[] cared = new long[WORDS];

    /** All the gates, each after its inputs, with the output last. */
    private final List<MutableGate> nodes = new ArrayList<>();

    /** The gates that may become inputs of the gate that is being changed: those that do not depend on it. */
    private final List<MutableGate> candidates = new ArrayList<>();

    private List<Gate> best;
    private int ways;

    CircuitOptimiser(List<Gate> circuit) {
        best = circuit;
        for (Gate gate : circuit) {
            MutableGate node = new MutableGate();
            nodes.add(node);
            connect(
                    node,
                    gate.kind(),
                    nodes.get(circuit.indexOf(gate.firstInput())),
                    nodes.get(circuit.indexOf(gate.lastInput())));
            for (int block = 0; block < Neighbourhood.BLOCKS; block++) {
                node.signal[block % WORDS] |= gate.table().get(block) ? 1L << (block / WORDS) : 0;
            }
        }
        for (int i = nodes.size() - 1; i >= 0; i--) {
            MutableGate node = nodes.get(i);
            node.fixed |= node.first == node || node.kind == Kind.FROM_WEST || node.kind == Kind.FROM_EAST;
            node.first.fixed |= node.fixed;
            node.second.fixed |= node.fixed;
        }
    }

    /** Tries {@code moves} more random changes, each to one gate, and returns the smallest circuit so far. */
    List<Gate> walk(int moves) {
        for (int move = 0; move < moves; move++) {
            MutableGate node = nodes.get(random.nextInt(nodes.size()));
            if (!node.fixed) {
                examine(node);
                if (nodes.size() < best.size() + SLACK && random.nextInt(MOVES_PER_SPLIT) == 0) {
                    split(node);
                } else {
                    rewire(node);
                }
                tidy();
                best = nodes.size() < best.size() ? toGates() : best;
            }
        }
        return best;
    }

    /**
     * Prepares to change the gate {@code moved}. It finds the 3x3 blocks of cells for which that gate affects the
     * output ({@link #cared}), and the gates that may become its inputs ({@link #candidates}).
     */
    private void examine(MutableGate moved) {
        candidates.clear();
        for (MutableGate node : nodes) {
            node.marked = node == moved || (!node.fixed && (node.first.marked || node.second.marked));
            if (node == moved) {
                compute(Kind.NOT, node.signal, node.signal, node.flipped);
            } else if (node.marked) {
                compute(node.kind, ifFlipped(node.first), ifFlipped(node.second), node.flipped);
            } else {
                candidates.add(node);
            }
        }
        MutableGate output = nodes.get(nodes.size() - 1);
        compute(Kind.XOR, output.signal, output.flipped, cared);
    }

    private static long[] ifFlipped(MutableGate node) {
        return node.marked ? node.flipped : node.signal;
    }

    /**
     * Tries to rewrite the gate {@code moved} as the AND, OR or XOR of a random existing gate and one new gate. With
     * AND or OR, the existing gate alone decides some cases, so suitable inputs for the new gate are easier to find.
     */
    private void split(MutableGate moved) {
        MutableGate other = candidates.get(random.nextInt(candidates.size()));
        Kind kind = computes(moved, Kind.AND, other, moved)
                ? Kind.AND
                : computes(moved, Kind.OR, other, moved) ? Kind.OR : Kind.XOR;
        MutableGate added = new MutableGate();
        for (int i = 0; i < WORDS; i++) {
            added.signal[i] = moved.signal[i] ^ (kind == Kind.XOR ? other.signal[i] : 0);
            cared[i] &= kind == Kind.AND ? other.signal[i] : kind == Kind.OR ? ~other.signal[i] : -1;
        }
        rewire(added);
        if (ways > 0) {
            connect(moved, kind, other, added);
        }
    }

    /**
     * Finds the ways to compute a gate from one or two of the gates in {@link #candidates}, and picks one at random.
     * Testing every pair for XOR would be slow, so a 64-bit hash of each truth table is compared first, which rejects
     * most pairs.
     */
    private void rewire(MutableGate moved) {
        ways = 0;
        long goal = digest(moved);
        long[] digests = new long[candidates.size()];
        List<MutableGate> wider = new ArrayList<>();
        List<MutableGate> narrower = new ArrayList<>();
        for (int i = 0; i < digests.length; i++) {
            MutableGate node = candidates.get(i);
            boolean isWider = computes(moved, Kind.AND, node, moved);
            boolean isNarrower = computes(moved, Kind.OR, node, moved);
            if (isWider && isNarrower) {
                ways = 1;
                // The gate "node" can replace the gate "moved" that is being changed. So make "moved" compute "node AND
                // node", which tidy() later simplifies to "node".
                connect(moved, Kind.AND, node, node);
                return;
            }
            if (isWider || isNarrower) {
                List<MutableGate> alike = isWider ? wider : narrower;
                alike.forEach(other -> offer(moved, isWider ? Kind.AND : Kind.OR, node, other));
                alike.add(node);
            }
            offer(moved, Kind.NOT, node, node);
            digests[i] = digest(node);
            for (int j = 0; j < i; j++) {
                if ((digests[i] ^ digests[j]) == goal) {
                    offer(moved, Kind.XOR, node, candidates.get(j));
                }
            }
        }
    }

    /**
     * Hashes a gate's truth table into one word, using only the bits that are set in {@link #cared}. The hash is
     * linear: the digest of a XOR b is the XOR of their digests.
     */
    private long digest(MutableGate node) {
        long digest = 0;
        for (int i = 0; i < WORDS; i++) {
            digest = Long.rotateLeft(digest, 7) ^ (node.signal[i] & cared[i]);
        }
        return digest;
    }

    /**
     * Tests whether a gate of this kind with these inputs could replace the gate {@code moved}. If so, it may be
     * chosen, with a probability that makes all replacements found so far equally likely (reservoir sampling).
     */
    private void offer(MutableGate moved, Kind kind, MutableGate first, MutableGate second) {
        if (computes(moved, kind, first, second) && random.nextInt(++ways) == 0) {
            connect(moved, kind, first, second);
        }
    }

    private boolean computes(MutableGate moved, Kind kind, MutableGate first, MutableGate second) {
        for (int i = 0; i < WORDS; i++) {
            if (((apply(kind, first.signal[i], second.signal[i]) ^ moved.signal[i]) & cared[i]) != 0) {
                return false;
            }
        }
        return true;
    }

    private static void connect(MutableGate node, Kind kind, MutableGate first, MutableGate second) {
        node.kind = kind;
        node.first = first;
        node.second = second;
    }

    private static void compute(Kind kind, long[] first, long[] second, long[] result) {
        for (int i = 0; i < WORDS; i++) {
            result[i] = apply(kind, first[i], second[i]);
        }
    }

    private static long apply(Kind kind, long a, long b) {
        return kind == Kind.AND ? a & b : kind == Kind.OR ? a | b : kind == Kind.XOR ? a ^ b : ~a;
    }

    /** Drops unused gates, puts the rest in order, and works out their truth tables. */
    private void tidy() {
        MutableGate output = nodes.get(nodes.size() - 1);
        nodes.forEach(node -> node.marked = false);
        nodes.clear();
        collect(output);
    }

    private MutableGate collect(MutableGate node) {
        if (node.kind == Kind.AND && node.first == node.second) {
            return collect(node.first);
        }
        if (!node.marked) {
            node.marked = true;
            connect(node, node.kind, collect(node.first), collect(node.second));
            if (!node.fixed) {
                compute(node.kind, node.first.signal, node.second.signal, node.signal);
            }
            nodes.add(node);
        }
        return node;
    }

    /**
     * Converts the mutable gates back to {@link Gate}s. The gates whose values are also shifted to neighbouring cells
     * must keep their form, so they are converted first. Otherwise {@link Circuit} could replace one of them with an
     * earlier gate that has the same truth table.
     */
    private List<Gate> toGates() {
        Circuit circuit = new Circuit();
        Map<MutableGate, Gate> gates = new HashMap<>();
        nodes.stream().filter(node -> node.fixed).forEach(node -> toGate(node, circuit, gates));
        return Circuit.leadingTo(toGate(nodes.get(nodes.size() - 1), circuit, gates));
    }

    private static Gate toGate(MutableGate node, Circuit circuit, Map<MutableGate, Gate> gates) {
        Gate gate = gates.get(node);
        if (gate == null) {
            gate = switch (node.kind) {
                case ABOVE -> circuit.above;
                case HERE -> circuit.here;
                case BELOW -> circuit.below;
                default ->
                    circuit.gate(node.kind, toGate(node.first, circuit, gates), toGate(node.second, circuit, gates));
            };
            gates.put(node, gate);
        }
        return gate;
    }
}
