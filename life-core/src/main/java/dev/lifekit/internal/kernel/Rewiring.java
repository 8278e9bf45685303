package dev.lifekit.internal.kernel;

import dev.lifekit.internal.kernel.Gate.Kind;
import dev.lifekit.internal.rule.Neighbourhood;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Shrinks a circuit by a random walk, usually by a fifth. A gate affects the result for only some blocks, so other inputs
 * would often serve it as well. Each move gives one gate such inputs, and now and then that leaves other gates unused.
 *
 * <p>The gates that lead to a sideways shift stay as they are, because the next cell reads their signals too.
 */
final class Rewiring {
    private static final int WORDS = Neighbourhood.BLOCKS / Long.SIZE;

    /** The walk may add this many gates to the smallest circuit so far, to get out of a dead end. */
    private static final int SLACK = 5;

    private static final int MOVES_PER_SPLIT = 4;

    /** A gate that can be changed. A signal has a bit for each block. */
    private static final class Node {
        final long[] signal = new long[WORDS];
        final long[] flipped = new long[WORDS]; // the signal if that of the gate being moved were the opposite
        Kind kind = Kind.HERE;
        Node first = this;
        Node second = this;
        boolean fixed;
        boolean marked;
    }

    private final SplittableRandom random = new SplittableRandom(1);
    private final long[] cared = new long[WORDS]; // the blocks for which the gate being moved matters
    private final List<Node> nodes = new ArrayList<>(); // each after its inputs, with the output last
    private final List<Node> candidates = new ArrayList<>(); // those that do not depend on the gate being moved
    private List<Gate> best;
    private int ways;

    Rewiring(List<Gate> circuit) {
        best = circuit;
        for (Gate gate : circuit) {
            Node node = new Node();
            nodes.add(node);
            connect(
                    node,
                    gate.kind(),
                    nodes.get(circuit.indexOf(gate.firstInput())),
                    nodes.get(circuit.indexOf(gate.lastInput())));
            for (int block = 0; block < Neighbourhood.BLOCKS; block++) {
                node.signal[block % WORDS] |= gate.meaning().get(block) ? 1L << (block / WORDS) : 0;
            }
        }
        for (int i = nodes.size() - 1; i >= 0; i--) {
            Node node = nodes.get(i);
            node.fixed |= node.first == node || node.kind == Kind.FROM_WEST || node.kind == Kind.FROM_EAST;
            node.first.fixed |= node.fixed;
            node.second.fixed |= node.fixed;
        }
    }

    /** Makes some more moves, and returns the smallest circuit so far. */
    List<Gate> walk(int moves) {
        for (int move = 0; move < moves; move++) {
            Node node = nodes.get(random.nextInt(nodes.size()));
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

    private void examine(Node moved) {
        candidates.clear();
        for (Node node : nodes) {
            node.marked = node == moved || (!node.fixed && (node.first.marked || node.second.marked));
            if (node == moved) {
                compute(Kind.NOT, node.signal, node.signal, node.flipped);
            } else if (node.marked) {
                compute(node.kind, ifFlipped(node.first), ifFlipped(node.second), node.flipped);
            } else {
                candidates.add(node);
            }
        }
        Node output = nodes.get(nodes.size() - 1);
        compute(Kind.XOR, output.signal, output.flipped, cared);
    }

    private static long[] ifFlipped(Node node) {
        return node.marked ? node.flipped : node.signal;
    }

    /** Tries to make a gate from any signal and a new gate, which then has less to get right. */
    private void split(Node moved) {
        Node other = candidates.get(random.nextInt(candidates.size()));
        Kind kind = serves(moved, Kind.AND, other, moved)
                ? Kind.AND
                : serves(moved, Kind.OR, other, moved) ? Kind.OR : Kind.XOR;
        Node added = new Node();
        for (int i = 0; i < WORDS; i++) {
            added.signal[i] = moved.signal[i] ^ (kind == Kind.XOR ? other.signal[i] : 0);
            cared[i] &= kind == Kind.AND ? other.signal[i] : kind == Kind.OR ? ~other.signal[i] : -1;
        }
        rewire(added);
        if (ways > 0) {
            connect(moved, kind, other, added);
        }
    }

    /** Gives a gate one of the ways to make it from the candidates. Words that sum up each signal rule most pairs out. */
    private void rewire(Node moved) {
        ways = 0;
        long goal = digest(moved);
        long[] digests = new long[candidates.size()];
        List<Node> wider = new ArrayList<>();
        List<Node> narrower = new ArrayList<>();
        for (int i = 0; i < digests.length; i++) {
            Node node = candidates.get(i);
            boolean isWider = serves(moved, Kind.AND, node, moved);
            boolean isNarrower = serves(moved, Kind.OR, node, moved);
            if (isWider && isNarrower) {
                ways = 1;
                connect(moved, Kind.AND, node, node); // which tidying replaces with the node itself
                return;
            }
            if (isWider || isNarrower) {
                List<Node> alike = isWider ? wider : narrower;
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

    /** The digest of the XOR of two signals is the XOR of their digests. */
    private long digest(Node node) {
        long digest = 0;
        for (int i = 0; i < WORDS; i++) {
            digest = Long.rotateLeft(digest, 7) ^ (node.signal[i] & cared[i]);
        }
        return digest;
    }

    /** Each way that serves is equally likely to be the one that stays. */
    private void offer(Node moved, Kind kind, Node first, Node second) {
        if (serves(moved, kind, first, second) && random.nextInt(++ways) == 0) {
            connect(moved, kind, first, second);
        }
    }

    private boolean serves(Node moved, Kind kind, Node first, Node second) {
        for (int i = 0; i < WORDS; i++) {
            if (((apply(kind, first.signal[i], second.signal[i]) ^ moved.signal[i]) & cared[i]) != 0) {
                return false;
            }
        }
        return true;
    }

    private static void connect(Node node, Kind kind, Node first, Node second) {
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

    /** Drops unused gates, puts the rest in order, and works out their signals. */
    private void tidy() {
        Node output = nodes.get(nodes.size() - 1);
        nodes.forEach(node -> node.marked = false);
        nodes.clear();
        collect(output);
    }

    private Node collect(Node node) {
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

    /** A circuit reuses any gate of the same meaning, so those that are shifted go in first, as they were. */
    private List<Gate> toGates() {
        Circuit circuit = new Circuit();
        Map<Node, Gate> gates = new HashMap<>();
        nodes.stream().filter(node -> node.fixed).forEach(node -> toGate(node, circuit, gates));
        return Circuit.leadingTo(toGate(nodes.get(nodes.size() - 1), circuit, gates));
    }

    private static Gate toGate(Node node, Circuit circuit, Map<Node, Gate> gates) {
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
