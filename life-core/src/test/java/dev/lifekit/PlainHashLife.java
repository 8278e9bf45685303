package dev.lifekit;

import dev.lifekit.Reference.Cell;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;

/**
 * Gosper's algorithm with nothing added: one object for each square, no threads and no collector. It is the specification of
 * the HashLife backend, and shares no code with it. Empty space must stay empty, and coordinates must fit in a long.
 */
class PlainHashLife {
    /**
     * A square of side 2^level. Equal squares are the same object, so comparing them is quick. A square of level 0 is one
     * cell, and has no quadrants.
     */
    static final class Node {
        final int level;
        final int state;
        final long population;
        final Node nw, ne, sw, se;
        final Map<Integer, Node> results = new HashMap<>();

        Node(int level, int state, long population, Quadrants q) {
            this.level = level;
            this.state = state;
            this.population = population;
            nw = q.nw;
            ne = q.ne;
            sw = q.sw;
            se = q.se;
        }
    }

    private record Quadrants(Node nw, Node ne, Node sw, Node se) {}

    private final ToIntFunction<IntBinaryOperator> rule;
    private final Map<Integer, Node> leaves = new HashMap<>();
    private final Map<Quadrants, Node> branches = new HashMap<>();

    /** Its centre is the top-left corner of cell (0, 0). */
    private Node root;

    /** The rule is given the state at each offset (dx, dy) from a cell, and returns that cell's next state. */
    PlainHashLife(ToIntFunction<IntBinaryOperator> rule, Map<Cell, Integer> cells) {
        this.rule = rule;
        long reach = cells.keySet().stream()
                .mapToLong(c -> Math.abs(c.x()) | Math.abs(c.y()))
                .reduce(1, Math::max);
        int level = Long.SIZE + 1 - Long.numberOfLeadingZeros(reach);
        root = build(cells, level, -(1L << (level - 1)), -(1L << (level - 1)));
    }

    /** The centre half of a square after 2^e generations, or after 2^(level - 2) if that is fewer. */
    final Node result(Node n, int e) {
        Node known = n.results.get(Math.min(e, n.level - 2));
        if (known == null) {
            known = n.level == 2 ? stepCells(n) : recurse(n, e);
            n.results.put(Math.min(e, n.level - 2), known);
        }
        return known;
    }

    /** The names are those of the picture in the essay of {@code internal.engine.hashlife}, which quotes this method. */
    Node recurse(Node n, int e) {
        Node r0 = result(n.nw, e);
        Node r1 = result(join(n.nw.ne, n.ne.nw, n.nw.se, n.ne.sw), e);
        Node r2 = result(n.ne, e);
        Node r3 = result(join(n.nw.sw, n.nw.se, n.sw.nw, n.sw.ne), e);
        Node r4 = result(centre(n), e);
        Node r5 = result(join(n.ne.sw, n.ne.se, n.se.nw, n.se.ne), e);
        Node r6 = result(n.sw, e);
        Node r7 = result(join(n.sw.ne, n.se.nw, n.sw.se, n.se.sw), e);
        Node r8 = result(n.se, e);

        Node a = join(r0, r1, r3, r4);
        Node b = join(r1, r2, r4, r5);
        Node c = join(r3, r4, r6, r7);
        Node d = join(r4, r5, r7, r8);

        return e >= n.level - 2
                ? join(result(a, e), result(b, e), result(c, e), result(d, e))
                : join(centre(a), centre(b), centre(c), centre(d));
    }

    /** The middle four cells of a 4x4 square, one generation later. */
    private Node stepCells(Node n) {
        return join(nextCell(n, 1, 1), nextCell(n, 2, 1), nextCell(n, 1, 2), nextCell(n, 2, 2));
    }

    private Node nextCell(Node n, int x, int y) {
        return leaf(rule.applyAsInt((dx, dy) -> stateAt(n, x + dx, y + dy)));
    }

    static int stateAt(Node n, int x, int y) {
        if (n.level == 0) {
            return n.state;
        }
        int half = 1 << (n.level - 1);
        return stateAt(y < half ? (x < half ? n.nw : n.ne) : (x < half ? n.sw : n.se), x % half, y % half);
    }

    private Node centre(Node n) {
        return join(n.nw.se, n.ne.sw, n.sw.ne, n.se.nw);
    }

    final Node join(Node nw, Node ne, Node sw, Node se) {
        return branches.computeIfAbsent(
                new Quadrants(nw, ne, sw, se),
                q -> new Node(nw.level + 1, 0, nw.population + ne.population + sw.population + se.population, q));
    }

    final Node leaf(int state) {
        return leaves.computeIfAbsent(
                state, s -> new Node(0, s, Integer.signum(s), new Quadrants(null, null, null, null)));
    }

    /** Makes one jump for each set bit of {@code generations}. */
    void step(long generations) {
        for (long left = generations; left != 0; left &= left - 1) {
            int e = Long.numberOfTrailingZeros(left);
            // The result is the centre half. Cells that start in the centre quarter cannot leave it in this time.
            while (root.level < e + 3 || centre(centre(root)).population < root.population) {
                Node o = empty(root.level - 1);
                root = join(
                        join(o, o, o, root.nw), join(o, o, root.ne, o), join(o, root.sw, o, o), join(root.se, o, o, o));
            }
            root = result(root, e);
        }
    }

    private Node empty(int level) {
        Node quadrant = level == 0 ? null : empty(level - 1);
        return level == 0 ? leaf(0) : join(quadrant, quadrant, quadrant, quadrant);
    }

    private Node build(Map<Cell, Integer> cells, int level, long x, long y) {
        if (level == 0) {
            return leaf(cells.getOrDefault(new Cell(x, y), 0));
        }
        long half = 1L << (level - 1);
        return join(
                build(cells, level - 1, x, y),
                build(cells, level - 1, x + half, y),
                build(cells, level - 1, x, y + half),
                build(cells, level - 1, x + half, y + half));
    }

    long population() {
        return root.population;
    }

    /** The state of each live cell. */
    Map<Cell, Integer> cells() {
        Map<Cell, Integer> cells = new HashMap<>();
        collect(root, -(1L << (root.level - 1)), -(1L << (root.level - 1)), cells);
        return cells;
    }

    static void collect(Node n, long x, long y, Map<Cell, Integer> cells) {
        if (n.state != 0) {
            cells.put(new Cell(x, y), n.state);
        } else if (n.population > 0) {
            long half = 1L << (n.level - 1);
            collect(n.nw, x, y, cells);
            collect(n.ne, x + half, y, cells);
            collect(n.sw, x, y + half, cells);
            collect(n.se, x + half, y + half, cells);
        }
    }
}
