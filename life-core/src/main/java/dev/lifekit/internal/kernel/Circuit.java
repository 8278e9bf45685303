package dev.lifekit.internal.kernel;

import dev.lifekit.internal.kernel.Gate.Kind;
import dev.lifekit.internal.rule.Neighbourhood;
import dev.lifekit.internal.rule.TruthTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A circuit under construction. It knows what every gate means, so it never builds the same signal twice. */
final class Circuit {
    /** A number from 0 to 3 for each cell, as two words. */
    record Sum(Gate ones, Gate twos) {}

    private final List<Gate> gates = new ArrayList<>();
    private final Map<TruthTable, Gate> byMeaning = new HashMap<>();

    final Gate above;
    final Gate here;
    final Gate below;

    Circuit() {
        above = row(Kind.ABOVE, -1);
        here = row(Kind.HERE, 0);
        below = row(Kind.BELOW, 1);
    }

    /** Starts with all the gates of another circuit, which is left as it is. */
    Circuit(Circuit start) {
        gates.addAll(start.gates);
        byMeaning.putAll(start.byMeaning);
        above = start.above;
        here = start.here;
        below = start.below;
    }

    private Gate row(Kind kind, int dy) {
        return add(kind, new TruthTable(block -> (block & Neighbourhood.bit(0, dy)) != 0));
    }

    /** The signal of the cell to the left. It must depend on that cell's own column alone. */
    Gate west(Gate column) {
        return add(Kind.FROM_WEST, new TruthTable(block -> column.meaning().get(block >> 1)), column);
    }

    Gate east(Gate column) {
        return add(
                Kind.FROM_EAST,
                new TruthTable(block -> column.meaning().get((block << 1) & Neighbourhood.FULL)),
                column);
    }

    Gate not(Gate a) {
        return add(Kind.NOT, a.meaning().not(), a);
    }

    Gate and(Gate a, Gate b) {
        return add(Kind.AND, a.meaning().and(b.meaning()), a, b);
    }

    Gate or(Gate a, Gate b) {
        return add(Kind.OR, a.meaning().or(b.meaning()), a, b);
    }

    Gate xor(Gate a, Gate b) {
        return add(Kind.XOR, a.meaning().xor(b.meaning()), a, b);
    }

    /** A gate of any kind that has inputs. One with a single input is given it twice. */
    Gate gate(Kind kind, Gate a, Gate b) {
        return switch (kind) {
            case FROM_WEST -> west(a);
            case FROM_EAST -> east(a);
            case NOT -> not(a);
            case AND -> and(a, b);
            case OR -> or(a, b);
            default -> xor(a, b);
        };
    }

    Sum sum(Gate a, Gate b) {
        return new Sum(xor(a, b), and(a, b));
    }

    Sum sum(Gate a, Gate b, Gate c) {
        Sum pair = sum(a, b);
        return new Sum(xor(pair.ones(), c), or(pair.twos(), and(pair.ones(), c)));
    }

    List<Gate> gates() {
        return gates;
    }

    /** The gates that {@code output} depends on, each after its inputs and itself last. */
    static List<Gate> leadingTo(Gate output) {
        Set<Gate> order = new LinkedHashSet<>();
        collect(output, order);
        return List.copyOf(order);
    }

    private static void collect(Gate gate, Set<Gate> order) {
        if (!order.contains(gate)) {
            for (Gate input : gate.inputs()) {
                collect(input, order);
            }
            order.add(gate);
        }
    }

    private Gate add(Kind kind, TruthTable meaning, Gate... inputs) {
        Gate gate = byMeaning.get(meaning);
        if (gate == null) {
            gate = new Gate(kind, meaning, inputs);
            byMeaning.put(meaning, gate);
            gates.add(gate);
        }
        return gate;
    }
}
