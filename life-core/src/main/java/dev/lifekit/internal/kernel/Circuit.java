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

/**
 * A boolean circuit that is being built. It knows the truth table of every gate, and reuses a gate rather than adding
 * another with the same table.
 */
final class Circuit {
    /** A number from 0 to 3 for each cell, as the gates for its low bit and its high bit. */
    record Sum(Gate ones, Gate twos) {}

    private final List<Gate> gates = new ArrayList<>();
    private final Map<TruthTable, Gate> byTable = new HashMap<>();

    final Gate above;
    final Gate here;
    final Gate below;

    Circuit() {
        above = row(Kind.ABOVE, -1);
        here = row(Kind.HERE, 0);
        below = row(Kind.BELOW, 1);
    }

    Circuit(Circuit start) {
        gates.addAll(start.gates);
        byTable.putAll(start.byTable);
        above = start.above;
        here = start.here;
        below = start.below;
    }

    private Gate row(Kind kind, int dy) {
        return add(kind, new TruthTable(block -> (block & Neighbourhood.bit(0, dy)) != 0));
    }

    /**
     * Returns a gate that gives each cell the value that the gate {@code column} computes for the cell to its left.
     * {@code column} must depend only on a cell and the two cells above and below it.
     */
    Gate west(Gate column) {
        return add(Kind.FROM_WEST, new TruthTable(block -> column.table().get(block >> 1)), column);
    }

    Gate east(Gate column) {
        return add(
                Kind.FROM_EAST, new TruthTable(block -> column.table().get((block << 1) & Neighbourhood.FULL)), column);
    }

    Gate not(Gate a) {
        return add(Kind.NOT, a.table().not(), a);
    }

    Gate and(Gate a, Gate b) {
        return add(Kind.AND, a.table().and(b.table()), a, b);
    }

    Gate or(Gate a, Gate b) {
        return add(Kind.OR, a.table().or(b.table()), a, b);
    }

    Gate xor(Gate a, Gate b) {
        return add(Kind.XOR, a.table().xor(b.table()), a, b);
    }

    /** Adds a gate of any kind that has inputs. For a kind with one input, {@code b} is ignored. */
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

    /** Lists the gates that {@code output} depends on. Each comes after its inputs, and {@code output} is last. */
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

    private Gate add(Kind kind, TruthTable table, Gate... inputs) {
        Gate gate = byTable.get(table);
        if (gate == null) {
            gate = new Gate(kind, table, inputs);
            byTable.put(table, gate);
            gates.add(gate);
        }
        return gate;
    }
}
