package dev.lifekit.io;

import static dev.lifekit.io.Samples.GLIDER;
import static dev.lifekit.io.Samples.ruleFile;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.lifekit.LifeRule;
import dev.lifekit.Topology;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where the rule that a pattern names is found. */
class RuleFilesTest {
    @TempDir
    Path folder;

    private static String rle(String rule) {
        return "x = 1, y = 1, rule = " + rule + "\nA!\n";
    }

    private static LifeRule rule(int next) {
        return LifeRule.parse(ruleFile("Any", next));
    }

    private Path save(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void looksAfterTheCellsThenInEachFolderThenBesideThePattern() throws IOException {
        Path pattern = save("here/p.rle", rle("Mine"));
        PatternReader reader =
                PatternFiles.reader().withRuleFolder(folder.resolve("first")).withRuleFolder(folder.resolve("second"));
        assertThatThrownBy(() -> reader.read(pattern)).hasMessageContainingAll("line 1, column 22", "\"Mine.rule\"");
        int next = 0;
        for (String place : List.of("here", "second", "first")) {
            save(place + "/Mine.rule", ruleFile("Mine", next));
            assertThat(reader.read(pattern).rule()).isEqualTo(rule(next++));
        }
        save(
                "here/p.rle",
                rle("Mine") + "Remarks\n" + ruleFile("Other", 0) + ruleFile("Mine", 4) + ruleFile("Last", 1));
        assertThat(reader.read(pattern).rule()).isEqualTo(rule(4));
    }

    @Test
    void worksOnAnyFileSystem() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("all.zip"), Map.of("create", "true"))) {
            Files.writeString(zip.getPath("Mine.rule"), ruleFile("Mine", 3));
            Path pattern = Files.writeString(zip.getPath("p.mc"), "[M2]\n#R Mine\n1 4 0 0 0");
            assertThat(PatternFiles.read(pattern).rule()).isEqualTo(rule(3));
        }
    }

    @Test
    void aFileWinsOverABuiltInWordButNotOverANotation() throws IOException {
        PatternReader reader = PatternFiles.reader().withRuleFolder(folder);
        for (String name : List.of("WireWorld", "LifeHistory", "B3S23")) {
            save(name + ".rule", ruleFile(name, 3));
        }
        save("HighLife.rule", "@RULE HighLife\n@COLORS\n1 255 0 0\n");
        assertThat(reader.parse(rle("WireWorld")).rule()).isEqualTo(rule(3));
        assertThat(reader.parse(rle("LifeHistory")).rule()).isEqualTo(LifeRule.parse("LifeHistory"));
        assertThat(reader.parse(rle("B3S23")).rule()).isEqualTo(LifeRule.CONWAY);
        assertThat(reader.parse(rle("HighLife")).rule()).isEqualTo(LifeRule.HIGHLIFE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../Secret", "..\\Secret", "sub/../../Secret", "ABSOLUTE", "Link", "Secret\u0000"})
    void aNameNeverLeadsOutOfTheFolders(String name) throws IOException {
        Path secret = save("Secret.rule", ruleFile("Secret", 3));
        Path rules = Files.createDirectories(folder.resolve("rules/sub")).getParent();
        if (name.equals("Link")) {
            assumeFalse(OS.WINDOWS.isCurrentOs(), "Windows lets only privileged users make links");
            Files.createSymbolicLink(rules.resolve("Link.rule"), secret);
        }
        Path pattern = save(
                "rules/p.rle",
                rle(name.replace("ABSOLUTE", folder.resolve("Secret").toString())));
        assertThatThrownBy(() -> PatternFiles.reader().withRuleFolder(rules).read(pattern))
                .isInstanceOf(PatternFormatException.class);
    }

    @Test
    void aRefusalHasTheRulesNameAndLineButNotTheFolder() throws IOException {
        String broken = ruleFile("Mine", 9);
        save("Mine.rule", broken);
        save("Notes.rule", "private notes");
        PatternReader reader = PatternFiles.reader().withRuleFolder(folder);
        assertThatThrownBy(() -> reader.parse(rle("Mine")))
                .hasMessageContaining("\"Mine\", line 6")
                .hasMessageNotContaining(folder.toString());
        assertThatThrownBy(() -> reader.parse(rle("Mine") + broken)).hasMessageContaining("\"Mine\", line 8");
        assertThatThrownBy(() -> reader.parse(rle("Notes")))
                .hasMessageContaining("not a rule file")
                .hasMessageNotContaining("private");
        assertThatThrownBy(() -> reader.parse("x = 1, y = 1, rule = Mine\nA$E!\n" + ruleFile("Mine", 2)))
                .hasMessage("Line 2, column 3: rule \"Mine\" has no state 5");
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "MACROCELL", "LIFE_105", "PLAINTEXT", "PBM"})
    void aSavedRunNeedsNoRuleFile(PatternFormat format) throws IOException {
        String table = ruleFile("Mine", 3);
        List<LifeRule> rules = List.of(
                LifeRule.parse(("# \u001B[2J\n" + table + "@COLORS\n3 1 2 3").replace("\n", "\r\n")),
                LifeRule.parse(table.replace("@RULE Mine", "\uFEFF  @rule\u00A0Lower#case and words")),
                LifeRule.parse(table.replace("@TABLE", "@RULE files have prose,\n@TABLE too\n@TABLE")),
                LifeRule.parse(table.replace("1,0,0,0,0,", "1,0,0,0,0" + ", ".repeat(9_000))),
                LifeRule.parse(ruleFile("LifeHistory", 2)),
                LifeRule.of(3, block -> block.count(2) == 1 ? 2 : block.state(0, -1)));
        for (LifeRule rule : rules) {
            PatternFile file = PatternFile.of(GLIDER).withRule(rule).withTopology(Topology.torus(9, 8));
            String text = PatternFiles.toText(file, format);
            assertThat(text).doesNotContain("\u001B", "\r").contains("@RULE " + rule + "\n");
            PatternFile back = PatternFiles.parse(text);
            assertThat(back).isEqualTo(file);
            assertThat(back.rule().palette()).isEqualTo(rule.palette());
            assertThat(format.losses(file)).isEmpty();
            assertThat(PatternFiles.toText(back, format)).isEqualTo(text);
        }
    }

    @Test
    void anEmbeddedRuleFileMayOpenInLowerCase() throws IOException {
        assertThat(PatternFiles.parse(rle("Mine")
                                + ruleFile("Mine", 3).toLowerCase(Locale.ROOT).replace("mine", "Mine"))
                        .rule())
                .isEqualTo(rule(3));
    }

    @Test
    void aRuleFileCountsTowardsTheMemoryLimit() {
        String text = rle("Mine") + ruleFile("Mine", 2) + "# padding\n".repeat(50_000);
        assertThatThrownBy(() -> PatternFiles.reader().withMemoryLimit(1 << 20).parse(text))
                .hasMessageContaining("memory limit");
    }
}
