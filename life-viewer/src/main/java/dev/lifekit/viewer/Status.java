package dev.lifekit.viewer;

import dev.lifekit.Viewport;

/**
 * The text of a viewer's status bar, such as the generation and the population, formatted and ready to show.
 *
 * @param measuredRate the measured generations per second, or the empty string if they are not known yet
 */
public record Status(
        String name,
        boolean paused,
        String generation,
        String population,
        String rule,
        String edges,
        String backend,
        String speed,
        String measuredRate,
        String zoom,
        Notice notice) {
    static Status of(PlaybackState state, Viewport view, Notice notice) {
        return new Status(
                Text.printable(state.name().orElse("Untitled")),
                state.paused(),
                Text.count(state.generation()),
                Text.count(state.population()),
                Text.printable(state.rule().toString()),
                state.topology().toString(),
                Text.nameOf(state.backend()),
                state.speed().toString(),
                state.measuredRate().signum() == 0 ? "" : Text.count(state.measuredRate()),
                zoomOf(view),
                notice);
    }

    /** Returns the zoom as the ratio of pixels to cells, such as {@code 8:1} or {@code 1:2^12}. */
    private static String zoomOf(Viewport view) {
        long cells = view.cellsPerPixel();
        return view.pixelsPerCell() + ":"
                + (cells > 1024 ? "2^" + Math.getExponent((double) cells) : String.valueOf(cells));
    }
}
