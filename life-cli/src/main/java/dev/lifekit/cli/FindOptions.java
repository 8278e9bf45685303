package dev.lifekit.cli;

import static dev.lifekit.viewer.Text.count;

import com.google.gson.JsonObject;
import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.Symmetry;
import dev.lifekit.analysis.Analysis;
import dev.lifekit.analysis.Composition;
import dev.lifekit.analysis.Matches;
import dev.lifekit.analysis.SearchLimit;
import dev.lifekit.io.PatternFile;
import dev.lifekit.viewer.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options of {@code life identify} that examine a pattern's present cells: listing its objects or its components,
 * and finding copies of another pattern in it.
 */
final class FindOptions {
    private record Copy(Bounds bounds, Symmetry orientation, int generation) {}

    @Option(
            names = "--objects",
            description = "Only list the still lifes, oscillators and ships that it is made of now.")
    private boolean objects;

    @Option(names = "--components", description = "Only list the connected components.")
    private boolean components;

    @Option(
            names = "--reach",
            paramLabel = "D",
            description = "Connect cells that are up to D apart. The default is 1, for cells that touch.")
    private @Nullable Integer reach;

    @Option(
            names = "--find",
            paramLabel = "TARGET",
            description = "Only count the copies of another pattern in it, in any phase.")
    private @Nullable String target;

    @Option(
            names = "--border",
            paramLabel = "D",
            description = "A copy may have no other cell within D of its own. The default is 1.")
    private @Nullable Integer border;

    @Option(names = "--all-orientations", description = "Find turned and mirrored copies too.")
    private boolean allOrientations;

    @Option(names = "--replace", paramLabel = "NEW", description = "Write the pattern with NEW in place of each copy.")
    private @Nullable String replacement;

    int questions() {
        return (objects ? 1 : 0) + (components ? 1 : 0) + (target == null ? 0 : 1);
    }

    boolean replaces() {
        return replacement != null;
    }

    void check() {
        if (target == null && (border != null || allOrientations || replacement != null)) {
            throw new UsageException("--border, --all-orientations and --replace need --find");
        }
        if (!components && reach != null) {
            throw new UsageException("--reach needs --components");
        }
    }

    Pattern replaceIn(PatternFile file, PatternOptions source) throws IOException {
        return matches(file, source).replaceWith(load(Objects.requireNonNull(replacement), file, source));
    }

    Answer answer(PatternFile file, PatternOptions source, SearchLimit limit, boolean list) throws IOException {
        if (objects) {
            Composition found = Analysis.objects(file.toUniverseBuilder().build(), limit);
            return new Answer(() -> IdentificationText.of(found), () -> IdentificationJson.of(found));
        }
        if (components) {
            List<Pattern> found = Analysis.components(
                    Identification.universeOf(file).snapshot(), Objects.requireNonNullElse(reach, 1));
            return new Answer(() -> describe(found), () -> toJson(found));
        }
        Matches matches = matches(file, source);
        List<Copy> copies = list ? copiesOf(matches) : List.of();
        return new Answer(() -> describe(matches, copies), () -> {
            JsonObject json = new JsonObject();
            json.addProperty("copies", matches.count());
            if (list) {
                json.add("list", IdentificationJson.arrayOf(copies.stream().map(FindOptions::toJson)));
            }
            return json;
        });
    }

    /**
     * Reads the pattern given with --find or --replace. If its rule differs from that of {@code searched}, any states
     * that only annotate cells, as in the rule LifeHistory, are reduced to plain dead or alive.
     */
    private static Pattern load(String name, PatternFile searched, PatternOptions source) throws IOException {
        PatternFile file = source.loadAnother(name);
        return file.rule().equals(searched.rule())
                ? file.pattern()
                : Identification.universeOf(file).snapshot();
    }

    private Matches matches(PatternFile file, PatternOptions source) throws IOException {
        return Analysis.find(
                file.toUniverseBuilder().build(),
                load(Objects.requireNonNull(target), file, source),
                Objects.requireNonNullElse(border, 1),
                allOrientations ? Symmetry.values() : new Symmetry[0]);
    }

    private static List<Copy> copiesOf(Matches matches) {
        List<Copy> copies = new ArrayList<>();
        for (int phase = 0; phase < matches.phases().size(); phase++) {
            int generation = phase;
            for (Symmetry orientation : Symmetry.values()) {
                Bounds box = matches.phases().get(phase).transform(orientation).bounds();
                matches.offsets(orientation, phase)
                        .forEachCell((dx, dy) -> copies.add(new Copy(
                                Bounds.of(box.x() + dx, box.y() + dy, box.width(), box.height()),
                                orientation,
                                generation)));
            }
        }
        return copies;
    }

    private static String describe(Matches matches, List<Copy> copies) {
        Table<Copy> table = new Table<>();
        table.addNumbers("x", copy -> copy.bounds.x());
        table.addNumbers("y", copy -> copy.bounds.y());
        if (copies.stream().anyMatch(copy -> copy.generation > 0)) {
            table.addNumbers("generation", Copy::generation);
        }
        table.add("orientation", false, copy -> Text.nameOf(copy.orientation));
        return "Has " + count(matches.count()) + (matches.count() == 1 ? " copy." : " copies.")
                + (copies.isEmpty() ? "" : "\n\n" + table.of(copies));
    }

    private static JsonObject toJson(Copy copy) {
        JsonObject json = IdentificationJson.of(copy.bounds);
        json.addProperty("orientation", Text.nameOf(copy.orientation));
        json.addProperty("generation", copy.generation);
        return json;
    }

    private static String describe(List<Pattern> components) {
        Table<Pattern> table = new Table<>();
        table.addNumbers("x", component -> component.bounds().x());
        table.addNumbers("y", component -> component.bounds().y());
        table.addNumbers("width", component -> component.bounds().width());
        table.addNumbers("height", component -> component.bounds().height());
        table.addNumbers("cells", Pattern::population);
        return "Has " + count(components.size(), "component") + "."
                + (components.isEmpty() ? "" : "\n\n" + table.of(components));
    }

    private static JsonObject toJson(List<Pattern> components) {
        JsonObject json = new JsonObject();
        json.add("components", IdentificationJson.arrayOf(components.stream().map(FindOptions::toJson)));
        return json;
    }

    private static JsonObject toJson(Pattern component) {
        JsonObject json = IdentificationJson.of(component.bounds());
        json.addProperty("population", component.population());
        return json;
    }
}
