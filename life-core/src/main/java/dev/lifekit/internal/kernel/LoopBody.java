package dev.lifekit.internal.kernel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The operations of one generated loop: the gates of a circuit, and any copies that the JIT needs in order to vectorise
 * them.
 *
 * <p>HotSpot vectorises a loop by unrolling it, and then matching each operation with the same operation in the next
 * iteration. It finds the match by looking only at the instruction of the operation and the instructions of its inputs.
 * So it can confuse two operations that look alike, such as {@code a & (b ^ c)} and {@code a & (d ^ e)}. After one such
 * mistake the whole loop stays scalar, and is up to ten times slower. That happens to most circuits of over 40 gates.
 *
 * <p>The cure is to make such operations look different, by passing one input through a <em>copy</em>. A copy is an OR
 * or an addition with a zero. The zero is read from an array, so the JIT cannot tell that the copy does nothing.
 */
final class LoopBody {
    /** What an operation does. The first nine values are the kinds of {@link Gate}. */
    enum Action {
        ABOVE,
        HERE,
        BELOW,
        FROM_WEST,
        FROM_EAST,
        NOT,
        AND,
        OR,
        XOR,
        OR_ZERO,
        PLUS_ZERO;

        /**
         * Returns an int with one bit set, whose position stands for the instruction that the JIT uses for this kind of
         * operation. Some kinds have the same instruction: for example, the JIT compiles NOT as an XOR.
         */
        @SuppressWarnings("EnumOrdinal") // any distinct numbers would do, so the enum's order does not matter
        private int instruction() {
            Action same = switch (this) {
                case ABOVE, BELOW -> HERE;
                case NOT -> XOR;
                case OR_ZERO -> OR;
                default -> this;
            };
            return 1 << same.ordinal();
        }
    }

    /**
     * One operation of the loop: a gate of the circuit, or a copy of another operation's value. Operations are compared
     * by identity.
     */
    static final class Operation {
        final Action action;
        final List<Operation> inputs;

        private Operation(Action action, List<Operation> inputs) {
            this.action = action;
            this.inputs = new ArrayList<>(inputs);
        }

        private boolean looksLike(Operation other) {
            return action.instruction() == other.action.instruction()
                    && inputInstructions() == other.inputInstructions();
        }

        /**
         * Returns a mask with a bit for each instruction that computes an input of this operation. The mask ignores the
         * order of the inputs, because the JIT may swap them.
         */
        private int inputInstructions() {
            int set = switch (action) {
                case OR_ZERO, PLUS_ZERO -> Action.HERE.instruction(); // x | 0 and x + 0 read their 0 from an array
                // We are building a bit set of the kinds of input that an operation has. The JIT computes ~x as x ^ -1,
                // so a NOT has a constant input, which gets the highest bit of the set.
                case NOT -> Integer.MIN_VALUE;
                default -> 0;
            };
            for (Operation input : inputs) {
                set |= input.action.instruction();
            }
            return set;
        }
    }

    private static final List<Action> COPIES = List.of(Action.OR_ZERO, Action.PLUS_ZERO);

    private final Operation output;

    /**
     * The copies of each operation x, namely {@code x | 0} and {@code x + 0}. They stand in for x where the JIT would
     * confuse two similar operations and fail to vectorise the loop. A second {@code x | 0} would not help, because the
     * JIT merges equal operations.
     */
    private final Map<Operation, List<Operation>> copies = new HashMap<>();

    LoopBody(List<Gate> circuit) {
        List<Operation> operations = new ArrayList<>();
        for (Gate gate : circuit) {
            List<Operation> inputs = new ArrayList<>();
            for (Gate input : gate.inputs()) {
                inputs.add(operations.get(circuit.indexOf(input)));
            }
            // Action.valueOf would use reflection, which fails after a tool such as ProGuard has renamed the enum.
            Action action = switch (gate.kind()) {
                case ABOVE -> Action.ABOVE;
                case HERE -> Action.HERE;
                case BELOW -> Action.BELOW;
                case FROM_WEST -> Action.FROM_WEST;
                case FROM_EAST -> Action.FROM_EAST;
                case NOT -> Action.NOT;
                case AND -> Action.AND;
                case OR -> Action.OR;
                case XOR -> Action.XOR;
            };
            operations.add(new Operation(action, inputs));
        }
        output = operations.get(operations.size() - 1);
    }

    /** Lists the operations. Each comes after its inputs, and the one that gives the next cells is last. */
    List<Operation> operations() {
        return List.copyOf(users().keySet());
    }

    /**
     * Passes some inputs through {@code x | 0} or {@code x + 0}, so that the JIT can tell similar operations apart and
     * vectorise the loop. It stops when no further such change helps.
     */
    void addCopies() {
        boolean helped = true;
        while (helped) {
            helped = addBestCopy();
        }
    }

    private boolean addBestCopy() {
        List<Operation> confusing = confusing();
        int fewest = confusing.size();
        Runnable best = null;
        for (Operation user : new LinkedHashSet<>(confusing)) {
            for (Operation input : List.copyOf(user.inputs)) {
                int place = user.inputs.indexOf(input);
                for (Operation copy : copiesOf(input)) {
                    user.inputs.set(place, copy);
                    int left = confusing().size();
                    user.inputs.set(place, input);
                    if (left < fewest) {
                        fewest = left;
                        best = () -> user.inputs.set(place, copy);
                    }
                }
            }
        }
        if (best != null) {
            best.run();
        }
        return best != null;
    }

    /**
     * Returns {@code x | 0} and {@code x + 0}, where x is {@code operation}. They have the value of x, but look
     * different to the JIT. A form that x already has is left out, because the JIT would simplify {@code (y | 0) | 0}
     * to {@code y | 0}.
     */
    private List<Operation> copiesOf(Operation operation) {
        return copies.computeIfAbsent(
                operation,
                original -> COPIES.stream()
                        .filter(action -> action != original.action)
                        .map(action -> new Operation(action, List.of(original)))
                        .toList());
    }

    /**
     * Lists the operations that could stop the JIT from vectorising the loop, mostly because it may mistake them for
     * others that look alike. An operation is listed once for each problem that it has.
     */
    List<Operation> confusing() {
        Map<Operation, List<Operation>> users = users();
        List<Operation> confusing = new ArrayList<>();
        users.forEach((operation, itsUsers) -> {
            for (Operation user : itsUsers) {
                // The JIT may fail to vectorise two operations that share an input and look alike, such as a & (b ^ c)
                // and a & (d ^ e), because it mixes them up.
                for (Operation other : itsUsers) {
                    if (!user.equals(other) && user.looksLike(other)) {
                        confusing.add(user);
                    }
                }
                // An XOR of a NOT may stop the loop from being vectorised. The JIT rewrites (~a ^ b) as ~(a ^ b), and
                // may then mistake the new operations for others in the loop.
                if (operation.action == Action.NOT && user.action == Action.XOR) {
                    confusing.add(user);
                }
            }
            if (operation.inputs.size() == 2) {
                Operation first = operation.inputs.get(0);
                Operation second = operation.inputs.get(1);
                // The JIT may fail to vectorise an operation whose two inputs are computed by the same instructions,
                // because it mixes them up. Inputs that are array reads are safe, because their addresses differ.
                if (!first.inputs.isEmpty() && first.looksLike(second)) {
                    confusing.add(operation);
                }
                // To vectorise an operation, the JIT must put its two inputs in the same order in every iteration. The
                // JIT may fail to do so if each of the two is also the input of a bit shift.
                if (isShifted(first, users) && isShifted(second, users)) {
                    confusing.add(operation);
                }
            }
        });
        return confusing;
    }

    private static boolean isShifted(Operation operation, Map<Operation, List<Operation>> users) {
        for (Operation user : Objects.requireNonNull(users.get(operation))) {
            if (user.action == Action.FROM_WEST || user.action == Action.FROM_EAST) {
                return true;
            }
        }
        return false;
    }

    /** Maps each operation to those that have it as an input. The keys are in the order of {@link #operations}. */
    private Map<Operation, List<Operation>> users() {
        Map<Operation, List<Operation>> users = new LinkedHashMap<>();
        collect(output, users);
        return users;
    }

    /**
     * Returns the list of the operations that have {@code operation} as an input, from the map {@code users}. On the
     * first call for an operation, it visits the inputs recursively, adds the operation to their lists, and then gives
     * it an empty list of its own.
     */
    private static List<Operation> collect(Operation operation, Map<Operation, List<Operation>> users) {
        List<Operation> itsUsers = users.get(operation);
        if (itsUsers == null) {
            for (Operation input : operation.inputs) {
                collect(input, users).add(operation);
            }
            itsUsers = new ArrayList<>();
            users.put(operation, itsUsers);
        }
        return itsUsers;
    }
}
