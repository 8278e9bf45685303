package dev.lifekit.analysis;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Brings ships that have flown very far back within the range of {@link Cells}, by cutting out empty rows and columns. */
final class Gaps {
    private static final long FAR = 1_000_000_000;

    private Gaps() {}

    /** Returns a universe whose parts do for a few horizons what those of {@code universe} do. It may be that same one. */
    static Universe narrowed(Universe universe, int horizon) {
        Bounds bounds = universe.bounds();
        if (!universe.topology().equals(Topology.plane()) || Math.max(bounds.width(), bounds.height()) < FAR) {
            return universe;
        }
        Map<Long, Long> columns = new TreeMap<>();
        Map<Long, Long> rows = new TreeMap<>();
        universe.forEachCell((x, y) -> {
            columns.put(x, x);
            rows.put(y, y);
        });
        long uncrossable = 8L * horizon + 64;
        closeUp(columns, uncrossable);
        closeUp(rows, uncrossable);
        Pattern.Builder cells = Pattern.builder();
        universe.forEachCell(
                (x, y) -> cells.add(Objects.requireNonNull(columns.get(x)), Objects.requireNonNull(rows.get(y))));
        Universe narrowed = universe.copy();
        narrowed.restore(cells.build(), universe.exactGeneration());
        return narrowed;
    }

    /** Gives each line, in order, a new place no more than {@code widestGap} after the last. */
    private static void closeUp(Map<Long, Long> places, long widestGap) {
        long lastLine = places.keySet().iterator().next();
        long place = 0;
        for (Map.Entry<Long, Long> line : places.entrySet()) {
            place += Math.min(line.getKey() - lastLine, widestGap);
            lastLine = line.getKey();
            line.setValue(place);
        }
    }
}
