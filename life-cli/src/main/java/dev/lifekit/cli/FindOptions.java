package dev.lifekit.cli;

import static dev.lifekit.cli.CensusReport.count;

import com.google.gson.JsonObject;
import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.Symmetry;
import dev.lifekit.analysis.Analysis;
import dev.lifekit.analysis.Matches;
import dev.lifekit.cli.support.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options of {@code life identify} that examine a pattern without running it: listing its components, and finding copies
 * of another pattern in it.
 */
final class FindOptions {
    private record Copy(Bounds bounds, Symmetry orientation) {}

    @Option(names = "--components", description = "Only list the connected components.")
    private boolean components;

    @Option(
            names = "--reach",
            paramLabel = "D",
            description = "Connect cells that are up to D apart. The default is 1, for cells that touch.")
    private @Nullable Integer reach;

    @Option(names = "--find", paramLabel = "TARGET", description = "Only count the copies of another pattern in it.")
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
        return (components ? 1 : 0) + (target == null ? 0 : 1);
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

    Pattern replaceIn(Pattern pattern, PatternOptions source) throws IOException {
        Pattern sought = source.loadAnother(Objects.requireNonNull(target)).pattern();
        Pattern newer = source.loadAnother(Objects.requireNonNull(replacement)).pattern();
        return matches(pattern, sought).replaceWith(newer);
    }

    String report(Pattern pattern, PatternOptions source, boolean list, boolean json) throws IOException {
        if (target == null) {
            return describe(Analysis.components(pattern, Objects.requireNonNullElse(reach, 1)), json);
        }
        Pattern sought = source.loadAnother(target).pattern();
        Matches matches = matches(pattern, sought);
        List<Copy> copies = list ? copiesOf(sought, matches) : List.of();
        if (json) {
            JsonObject result = new JsonObject();
            result.addProperty("copies", matches.count());
            if (list) {
                result.add("list", IdentificationJson.arrayOf(copies.stream().map(FindOptions::toJson)));
            }
            return CensusReport.format(result);
        }
        Table<Copy> table = new Table<>();
        table.addNumbers("x", copy -> copy.bounds.x());
        table.addNumbers("y", copy -> copy.bounds.y());
        table.add("orientation", false, copy -> Messages.nameOf(copy.orientation));
        return "Has " + count(matches.count()) + (matches.count() == 1 ? " copy." : " copies.")
                + (copies.isEmpty() ? "" : "\n\n" + table.of(copies));
    }

    private Matches matches(Pattern pattern, Pattern sought) {
        Symmetry[] orientations = allOrientations ? Symmetry.values() : new Symmetry[0];
        return Analysis.find(pattern, sought, Objects.requireNonNullElse(border, 1), orientations);
    }

    private static List<Copy> copiesOf(Pattern sought, Matches matches) {
        List<Copy> copies = new ArrayList<>();
        for (Symmetry orientation : Symmetry.values()) {
            Bounds box = sought.transform(orientation).bounds();
            matches.offsets(orientation)
                    .forEachCell((dx, dy) -> copies.add(
                            new Copy(Bounds.of(box.x() + dx, box.y() + dy, box.width(), box.height()), orientation)));
        }
        return copies;
    }

    private static JsonObject toJson(Copy copy) {
        JsonObject json = IdentificationJson.of(copy.bounds);
        json.addProperty("orientation", Messages.nameOf(copy.orientation));
        return json;
    }

    private static String describe(List<Pattern> components, boolean json) {
        if (json) {
            JsonObject result = new JsonObject();
            result.add(
                    "components", IdentificationJson.arrayOf(components.stream().map(FindOptions::toJson)));
            return CensusReport.format(result);
        }
        Table<Pattern> table = new Table<>();
        table.addNumbers("x", component -> component.bounds().x());
        table.addNumbers("y", component -> component.bounds().y());
        table.addNumbers("width", component -> component.bounds().width());
        table.addNumbers("height", component -> component.bounds().height());
        table.addNumbers("cells", Pattern::population);
        return "Has " + count(components.size(), "component") + "."
                + (components.isEmpty() ? "" : "\n\n" + table.of(components));
    }

    private static JsonObject toJson(Pattern component) {
        JsonObject json = IdentificationJson.of(component.bounds());
        json.addProperty("population", component.population());
        return json;
    }
}
