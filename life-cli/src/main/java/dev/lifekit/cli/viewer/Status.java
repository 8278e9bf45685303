package dev.lifekit.cli.viewer;

import dev.lifekit.cli.support.Messages;
import dev.lifekit.io.PatternFile;

/**
 * What a viewer says about the board, in words that are ready to show.
 *
 * @param pace the generations a second that were measured, or nothing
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
        String pace,
        String zoom,
        Notice notice) {
    static Status of(Frame frame, Camera camera, Notice notice) {
        PatternFile scene = frame.scene();
        return new Status(
                Messages.printable(scene.name().orElse("Untitled")),
                frame.paused(),
                Messages.count(scene.exactGeneration()),
                Messages.count(frame.population()),
                scene.rule().toString(),
                scene.topology().toString(),
                Messages.nameOf(frame.backend()),
                frame.speed().toString(),
                frame.pace().signum() == 0 ? "" : Messages.count(frame.pace()),
                camera.scale(),
                notice);
    }
}
