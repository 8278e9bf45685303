/**
 * The logic that the window, the terminal and the web page share. It uses no thread, screen or file, so that it also
 * runs in a browser. One thread can drive it like this:
 *
 * <pre>{@code
 * viewer.perform(action);                       // whenever the user presses a key
 * if (playback.nanosUntilStep() <= 0) {
 *     playback.advance();
 * }
 * viewer.refresh();
 * playback.render(viewer.camera().view(), pixels, palette);
 * show(pixels, viewer.status());
 * }</pre>
 *
 * <p>{@link dev.lifekit.viewer.Playback} holds everything that touches the universe, and so may be slow.
 * {@link dev.lifekit.viewer.Viewer} holds the camera, the pattern that the user is placing, and the messages, and is
 * always quick. The window and the terminal run the two on separate threads.
 */
@NullMarked
package dev.lifekit.viewer;

import org.jspecify.annotations.NullMarked;
