package dev.lifekit.internal.objects;

import java.util.List;

/** An orbit in its place, with its first cell at {@code anchor} at time 0. It may be several objects close together. */
public record Part(Orbit orbit, long anchor) {
    /** Where all the parts are at any time, past or future, if none disturbs another. */
    public static long[] cellsAt(List<Part> parts, long time) {
        return Cells.concatenate(parts.stream().map(part -> part.cellsAt(time)).toList());
    }

    public long[] cellsAt(long time) {
        return Cells.translate(orbit.phaseAt(time), offsetAt(time));
    }

    public long offsetAt(long time) {
        return anchor + orbit.offsetAt(time);
    }
}
