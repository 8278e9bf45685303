package dev.lifekit;

import static java.util.stream.Collectors.toSet;

import dev.lifekit.Reference.Cell;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;

/**
 * StreamLife with nothing added, for ships that move by (dx, dy) or (-dx, -dy) in four generations. It is the idea behind
 * {@code Streams} in the HashLife backend, and shares no code with it. A live cell has state 2 if it seems to be part of
 * a ship that goes backward, and otherwise state 1. The cells of one state are a <em>layer</em>. The rule sees both states
 * as alive.
 */
final class PlainStreamLife extends PlainHashLife {
    private static final int FORWARD = 1;
    private static final int BACKWARD = 2;

    /** A square of this level advances by four generations, which is the period of the ships. */
    private static final int SMALLEST = 4;

    /**
     * Lanes are compared in one phase only. In the other three, each layer may spread by 3 cells, or 6 diagonal lanes. Two
     * cells in one block of 3x3 are at most 4 lanes apart.
     */
    private static final int SAFE_DISTANCE = 6 + 6 + 4;

    private record Key(Node node, int state) {}

    private final int dx;
    private final int dy;
    private final Map<Key, Node> layers = new HashMap<>();
    private final Map<Key, Boolean> rigid = new HashMap<>();

    /** The number of squares whose two layers were advanced separately. */
    int passings;

    PlainStreamLife(ToIntFunction<IntBinaryOperator> rule, Map<Cell, Integer> cells, int dx, int dy) {
        super(at -> rule.applyAsInt((x, y) -> Integer.signum(at.applyAsInt(x, y))), cells);
        this.dx = dx;
        this.dy = dy;
    }

    @Override
    Node recurse(Node n, int e) {
        if (n.level < SMALLEST || e < 2) {
            return super.recurse(n, e);
        }
        if (n.level == SMALLEST) {
            Node later = super.recurse(n, e);
            return hasMoved(n, later, BACKWARD) ? withState(later, BACKWARD) : later;
        }
        Node forward = layer(n, FORWARD);
        Node backward = layer(n, BACKWARD);
        if (forward.population > 0
                && backward.population > 0
                && isRigid(forward, FORWARD)
                && isRigid(backward, BACKWARD)
                && areApart(lanes(forward), lanes(backward))) {
            passings++;
            return union(result(forward, e), result(backward, e));
        }
        return super.recurse(n, e);
    }

    /** Whether four generations only move the cells of a square, in the direction of the given layer. */
    private boolean isRigid(Node n, int state) {
        Boolean known = rigid.get(new Key(n, state));
        if (known == null) {
            known = n.level == SMALLEST
                    ? hasMoved(n, result(n, 2), state)
                    : nineSubsquares(n).stream().allMatch(part -> isRigid(part, state));
            rigid.put(new Key(n, state), known);
        }
        return known;
    }

    private List<Node> nineSubsquares(Node n) {
        return List.of(
                n.nw,
                join(n.nw.ne, n.ne.nw, n.nw.se, n.ne.sw),
                n.ne,
                join(n.nw.sw, n.nw.se, n.sw.nw, n.sw.ne),
                join(n.nw.se, n.ne.sw, n.sw.ne, n.se.nw),
                join(n.ne.sw, n.ne.se, n.se.nw, n.se.ne),
                n.sw,
                join(n.sw.ne, n.se.nw, n.sw.se, n.se.sw),
                n.se);
    }

    /** Compares a square of 16x16 cells with its 8x8 centre four generations later. */
    private boolean hasMoved(Node n, Node later, int state) {
        int sign = state == FORWARD ? 1 : -1;
        for (int y = 0; y < 8; y++) {
            for (int x = 0; x < 8; x++) {
                if ((stateAt(later, x, y) == 0) != (stateAt(n, x + 4 - sign * dx, y + 4 - sign * dy) == 0)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A lane is a line of cells in the direction of travel. */
    private Set<Long> lanes(Node n) {
        Map<Cell, Integer> cells = new HashMap<>();
        collect(n, 0, 0, cells);
        return cells.keySet().stream()
                .map(cell -> cell.x() * Integer.signum(dy) - cell.y() * Integer.signum(dx))
                .collect(toSet());
    }

    private static boolean areApart(Set<Long> some, Set<Long> others) {
        return some.stream().allMatch(a -> others.stream().allMatch(b -> Math.abs(a - b) > SAFE_DISTANCE));
    }

    private Node layer(Node n, int state) {
        Node known = n.level == 0 ? leaf(n.state == state ? state : 0) : layers.get(new Key(n, state));
        if (known == null) {
            known = join(layer(n.nw, state), layer(n.ne, state), layer(n.sw, state), layer(n.se, state));
            layers.put(new Key(n, state), known);
        }
        return known;
    }

    private Node withState(Node n, int state) {
        return n.level == 0
                ? leaf(n.state == 0 ? 0 : state)
                : join(withState(n.nw, state), withState(n.ne, state), withState(n.sw, state), withState(n.se, state));
    }

    private Node union(Node a, Node b) {
        if (a.population == 0 || b.population == 0) {
            return a.population == 0 ? b : a;
        }
        return join(union(a.nw, b.nw), union(a.ne, b.ne), union(a.sw, b.sw), union(a.se, b.se));
    }
}
