package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.LifeRule;
import dev.lifekit.Patterns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListCommandTest {
    /** Returns the first column of a listing, with its titles. */
    private static List<String> listed(Object... arguments) {
        return Life.run(arguments)
                .out()
                .lines()
                .map(line -> line.replaceFirst("  .*", ""))
                .toList();
    }

    @Test
    void itListsPatternsOrRulesOrBoth() {
        assertThat(listed("list", "patterns"))
                .startsWith("Pattern")
                .endsWith(Patterns.names().toArray(String[]::new));
        assertThat(listed("list", "Rules"))
                .startsWith("Rule")
                .endsWith(LifeRule.names().toArray(String[]::new));
        assertThat(Life.run("list").out())
                .containsPattern("\ncopperhead +spaceship +c/10 orthogonal, period 10\n")
                .containsPattern("\nStar Wars +4 +345/2/4\n");
    }

    @Test
    void aWordChoosesAKindOrAName() {
        assertThat(listed("list", "still", "lifes")).contains("block", "loaf").doesNotContain("glider", "Life");
        assertThat(listed("list", "guns")).contains("gosper-gun", "b-52-bomber").doesNotContain("glider");
        assertThat(listed("list", "brain")).containsExactly("Pattern", "brain", "", "Rule", "Brain 6", "Brian's Brain");
        assertThat(listed("list", "fishhook")).containsExactly("Pattern", "eater-1");
    }

    @Test
    void whatIdentifyPrintsCanBeRun() {
        assertThat(Life.run("identify", "xs7_2596").out()).contains("loaf");
        assertThat(Life.run("loaf", 1, "--summary").out()).isEqualTo("generation=1 population=7 bounds=0,0,4,4\n");
    }

    @Test
    void aRuleFileBesideAPatternOverridesABuiltInName(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("2x2.rule"),
                "@RULE 2x2\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n1,0,0,0,0,0,0,0,0,1\n");
        Path file = Files.writeString(folder.resolve("dot.rle"), "x = 1, y = 1, rule = 2x2\no!\n");
        assertThat(Life.run(file, 1, "--summary").out()).contains("population=1");
        assertThat(Life.run("xs1_1", 1, "--rule", "2x2", "--summary").out()).contains("population=0");
    }
}
