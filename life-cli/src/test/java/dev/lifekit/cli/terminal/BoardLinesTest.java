package dev.lifekit.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import dev.lifekit.cli.viewer.Camera;
import dev.lifekit.cli.viewer.Viewer;
import dev.lifekit.io.PatternFile;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;

class BoardLinesTest {
    @Test
    void drawsTwoCellsInACharacterAndABoxAroundTheBoard() {
        PatternFile scene = PatternFile.of(Patterns.GLIDER).withTopology(Topology.torus(4, 4));
        try (Viewer viewer = new Viewer(scene, file -> file.toUniverseBuilder().build(), new Camera(1))) {
            viewer.resize(8, 8);
            assertThat(BoardLines.of(viewer))
                    .map(AttributedString::toString)
                    .containsExactly(" ┌────┐ ", " │ ▀▄ │ ", " │▀▀▀ │ ", " └────┘ ");
        }
    }
}
