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
    /** What an operation does. The first nine are the kinds of {@link Gate}. */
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

        /** Returns one bit, which is the same for actions that the JIT sees as the same instruction. */
        @SuppressWarnings("EnumOrdinal") // any distinct bits will do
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

    /** One gate or copy. Operations are compared by identity. */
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

        /** The instructions of the inputs, as a set of bits. Their order is left out, since the JIT may swap them. */
        private int inputInstructions() {
            int set = switch (action) {
                case OR_ZERO, PLUS_ZERO -> Action.HERE.instruction(); // the zero is loaded from an array, like a row
                case NOT -> Integer.MIN_VALUE; // stands for the constant -1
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

    /** The copies of each operation. There is only one of each kind, because the JIT would merge equal ones. */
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

    /** Adds copies until the JIT can confuse no operations, or no further copy helps. */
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

    private List<Operation> copiesOf(Operation operation) {
        return copies.computeIfAbsent(
                operation,
                original -> COPIES.stream()
                        .filter(action -> action != original.action) // the JIT would combine the two zeros
                        .map(action -> new Operation(action, List.of(original)))
                        .toList());
    }

    /** Lists the operations that the JIT may match wrongly, once for each mistake that it could make. */
    List<Operation> confusing() {
        Map<Operation, List<Operation>> users = users();
        List<Operation> confusing = new ArrayList<>();
        users.forEach((operation, itsUsers) -> {
            for (Operation user : itsUsers) {
                // The JIT goes from an operation to those that use it, and may take one user for another.
                for (Operation other : itsUsers) {
                    if (!user.equals(other) && user.looksLike(other)) {
                        confusing.add(user);
                    }
                }
                // The JIT moves a NOT past an XOR that uses it, which changes how both operations look.
                if (operation.action == Action.NOT && user.action == Action.XOR) {
                    confusing.add(user);
                }
            }
            if (operation.inputs.size() == 2) {
                Operation first = operation.inputs.get(0);
                Operation second = operation.inputs.get(1);
                // The JIT also goes from an operation to its inputs, and may take one input for the other. It can tell
                // two rows apart by their addresses.
                if (!first.inputs.isEmpty() && first.looksLike(second)) {
                    confusing.add(operation);
                }
                // The JIT must put the two inputs in the same order in every iteration. It can be relied on to do that
                // only if one of them is not also the input of a shift.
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

    /** Adds an operation to the map after all that it depends on, and returns the list of its users. */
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
