package dev.lifekit.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import dev.lifekit.cli.viewer.DesktopViewer;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import dev.lifekit.viewer.Action;
import dev.lifekit.viewer.Playback;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

class TerminalBoardTest {
    private static DesktopViewer viewing(Pattern cells, int side, int columns, int rows) {
        return viewing(PatternFile.of(cells).withTopology(Topology.torus(side, side)), columns, rows);
    }

    private static DesktopViewer viewing(PatternFile scene, int columns, int rows) {
        DesktopViewer viewer = TerminalBoard.viewerOf(
                new Playback(scene, file -> file.toUniverseBuilder().build(), System::nanoTime), PatternFiles.reader());
        TerminalBoard.resize(viewer, columns, rows);
        return viewer;
    }

    /** Has the player draw generation 0, and waits as long as that takes. The pause is queued before the player starts. */
    private static List<AttributedString> styledLines(DesktopViewer viewer) {
        try (viewer) {
            viewer.perform(Action.PAUSE, null);
            viewer.start();
            for (viewer.refresh(); viewer.image().view().bounds().isEmpty(); viewer.refresh()) {
                assertThat(viewer.status().notice().isError())
                        .as("%s", viewer.status())
                        .isFalse();
                LockSupport.parkNanos(100_000);
            }
            return TerminalBoard.of(viewer);
        }
    }

    private static List<String> lines(DesktopViewer viewer) {
        return styledLines(viewer).stream().map(AttributedString::toString).toList();
    }

    @Example
    void twoStatesInOneCharacterAreItsInkAndItsPaper() {
        PatternFile scene = PatternFile.of(Pattern.ofStates(new int[][] {{1}, {3}}))
                .withRule(LifeRule.parse("WireWorld"))
                .withTopology(Topology.torus(4, 4));
        int[] colours = scene.rule().palette();
        AttributedString line = styledLines(viewing(scene, 8, 4)).get(1);
        assertThat(line).hasToString(" ┃▀   ┃ ");
        assertThat(line.styleAt(2))
                .isEqualTo(AttributedStyle.DEFAULT.foregroundRgb(colours[1]).backgroundRgb(colours[3]));
    }

    @Example
    void drawsTwoCellsInACharacterAndABoxAroundTheBoard() {
        assertThat(lines(viewing(Patterns.GLIDER, 4, 8, 4)))
                .containsExactly(" ┏━━━━┓ ", " ┃ ▀▄ ┃ ", " ┃▀▀▀ ┃ ", " ┗━━━━┛ ");
    }

    @Example
    void drawsEightCellsInACharacterWhenTwoWouldNotFit() {
        // The glider is Braille dots 3, 4 and 6 of one character, and dots 2 and 3 of the next.
        assertThat(lines(viewing(Patterns.GLIDER, 8, 6, 4))).containsExactly("┏━━━━┓", "┃⠬⠆  ┃", "┃    ┃", "┗━━━━┛");
    }

    @Property(seed = "1", tries = 100)
    void theBoxHidesNoCellWhereverTheBoardLies(
            @ForAll @IntRange(min = -4, max = 4) int dx,
            @ForAll @IntRange(min = -4, max = 4) int dy,
            @ForAll boolean dots) {
        DesktopViewer viewer = viewing(Pattern.random(5, 5, 1, 0), 5, 20, 10);
        viewer.camera().zoom(dots ? -1 : 0, 20, 20);
        viewer.camera().pan(dx, dy);
        int cells = String.join("", lines(viewer))
                .chars()
                .map(c -> c >> 8 == 0x28 ? Integer.bitCount(c & 0xFF) : c == '█' ? 2 : c == '▀' || c == '▄' ? 1 : 0)
                .sum();
        assertThat(cells).isEqualTo(25);
    }
}
