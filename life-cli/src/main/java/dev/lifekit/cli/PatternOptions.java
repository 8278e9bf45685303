package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LifeRule;
import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import dev.lifekit.io.PatternReader;
import dev.lifekit.viewer.Scenes;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The PATTERN argument and the options that change its rule and board. Commands share them as a picocli mixin. */
final class PatternOptions {
    // The PATTERN argument is declared as optional, so that our own error message can explain what a PATTERN is.
    @Parameters(
            index = "0",
            arity = "0..1",
            hideParamSyntax = true,
            paramLabel = "PATTERN",
            description = "A file in any format, - for standard input, an apgcode such as xq4_153, or a built-in name"
                    + " such as glider, acorn or gosper-gun (see life list).")
    private @Nullable String source;

    @Option(
            names = "--rule",
            paramLabel = "R",
            description = "Use this rule and not the file's: a notation such as B36/S23 or 345/2/4, a name such as"
                    + " HighLife or WireWorld, or a rule file.")
    private @Nullable String rule;

    @Option(
            names = "--rules",
            paramLabel = "FOLDER",
            description = "Look here for the rule file that a pattern or --rule names. May be repeated.")
    private List<Path> ruleFolders = new ArrayList<>();

    @Option(
            names = "--topology",
            paramLabel = "T",
            description = "Centre the pattern on this board: plane, bounded:64x48, walled:64x48, torus:64x48 or a Golly"
                    + " suffix such as K64*,48.")
    private @Nullable Topology topology;

    /** Returns the PATTERN argument as it was typed. */
    String source() {
        if (source == null) {
            throw new UsageException("Missing PATTERN: a file, - or a built-in name such as acorn");
        }
        return source;
    }

    /** Reads the PATTERN argument and applies the options to it. */
    PatternFile load(StandardStreams streams) throws IOException {
        return load(source(), streams);
    }

    /**
     * Reads a pattern, and gives it the rule and board that the options ask for. {@code name} is a file, an apgcode, a
     * built-in pattern, or "-" for standard input.
     */
    PatternFile load(String name, StandardStreams streams) throws IOException {
        PatternReader reader = reader();
        LifeRule chosen = rule == null ? null : ruleOf(rule);
        reader = chosen == null ? reader : reader.withRule(chosen);
        PatternFile file = name.equals("-") ? reader.read(streams.in()) : find(name, reader);
        file.warnings().forEach(streams::tell);
        // Apply --rule here for the sake of built-in patterns. The reader has already applied it to any other pattern.
        file = chosen == null ? file : file.withRule(chosen);
        if (topology == null) {
            return file;
        }
        return isPlacedOn(topology, file) ? file.withTopology(topology) : Scenes.centred(file, topology);
    }

    /**
     * Reads a second pattern, such as the target of --find. The name is a file, an apgcode or a built-in
     * pattern.
     */
    PatternFile loadAnother(String name) throws IOException {
        return find(name, reader());
    }

    /** Returns a reader of pattern files that looks for rule files in the folders given with --rules. */
    PatternReader reader() throws IOException {
        PatternReader reader = PatternFiles.reader();
        for (Path folder : ruleFolders) {
            if (!Files.isDirectory(folder)) {
                throw new FileSystemException(folder.toString(), null, "no such folder");
            }
            reader = reader.withRuleFolder(folder);
        }
        return reader;
    }

    /**
     * Returns the rule for the value of --rule, which is the path of a rule file, the name of a rule file in a rule
     * folder, or a rule itself.
     */
    private LifeRule ruleOf(String text) throws IOException {
        Optional<Path> file = text.endsWith(".rule")
                ? Optional.of(Path.of(text))
                : ruleFolders.stream()
                        .filter(folder -> text.matches("[\\w-]+"))
                        .map(folder -> folder.resolve(text + ".rule"))
                        .filter(Files::isRegularFile)
                        .findFirst();
        if (file.isPresent()) {
            return LifeRule.parse(new String(Files.readAllBytes(file.get()), UTF_8));
        }
        try {
            return LifeRule.parse(text);
        } catch (IllegalArgumentException refusal) {
            throw new UsageException("Invalid value for option '--rule': " + refusal.getMessage());
        }
    }

    /**
     * Tells whether a file's cells keep their coordinates on {@code board}, instead of being centred. This requires a
     * format such as CSV, whose (0, 0) is the board's top-left corner, and cells that all lie on the board.
     */
    private static boolean isPlacedOn(Topology board, PatternFile file) {
        return switch (file.format()) {
            case GRID, CSV, JSON, PBM, CELL_LIST ->
                board.bounds().contains(file.pattern().bounds());
            default -> false;
        };
    }

    /**
     * Loads a file, an apgcode or a built-in pattern. A file overrides a built-in pattern of the same name, but a
     * folder does not.
     */
    private static PatternFile find(String name, PatternReader reader) throws IOException {
        Path path = Path.of(name);
        if (!Files.exists(path) || Files.isDirectory(path)) {
            if (name.matches("x[spq][0-9]+_[0-9a-z]*")) {
                return reader.parse(name);
            }
            PatternFile builtIn = Patterns.named(name).map(PatternFile::of).orElse(null);
            if (builtIn != null) {
                return builtIn;
            }
        }
        try {
            return reader.read(path);
        } catch (NoSuchFileException missing) {
            boolean looksLikePath = name.contains(".") || path.getParent() != null;
            throw looksLikePath ? missing : new IOException(name + ": " + whyUnknown(name), missing);
        }
    }

    private static String whyUnknown(String name) {
        if (isRuleName(name)) {
            return "that is a rule and not a pattern, so give it after --rule";
        }
        return "no such file or built-in pattern (see life list)" + Scenes.suggestion(name);
    }

    private static boolean isRuleName(String text) {
        try {
            LifeRule.parse(text);
            // A very short text, or one with no letters, may parse as a rule by accident. The user probably meant a
            // pattern, so do not suggest --rule.
            return text.length() > 2 && text.chars().anyMatch(Character::isLetter);
        } catch (IllegalArgumentException notARule) {
            return false;
        }
    }
}
