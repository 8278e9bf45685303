package dev.lifekit.cli;

import com.google.gson.FormattingStyle;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.analysis.Ash;
import dev.lifekit.analysis.AshObject;
import dev.lifekit.analysis.Census;
import dev.lifekit.analysis.Composition;
import dev.lifekit.analysis.Cycle;
import dev.lifekit.analysis.Figures;
import dev.lifekit.analysis.Growth;
import dev.lifekit.viewer.Text;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes an {@link Identification}, the result of {@code life identify}, as JSON. A value that is not known is written
 * as null.
 */
final class IdentificationJson {
    private IdentificationJson() {}

    /** Returns {@code answer} as one line of JSON, with an extra first field "file" whose value is {@code name}. */
    static String line(String name, JsonObject answer) {
        JsonObject json = new JsonObject();
        json.addProperty("file", name);
        answer.asMap().forEach(json::add);
        return new GsonBuilder()
                .setFormattingStyle(FormattingStyle.COMPACT.withSpaceAfterSeparators(true))
                .serializeNulls()
                .disableHtmlEscaping()
                .create()
                .toJson(json);
    }

    static JsonObject of(Composition composition) {
        JsonObject json = new JsonObject();
        json.add("objects", arrayOf(composition.objects().stream().map(IdentificationJson::of)));
        json.add("census", CensusReport.toJson(composition.census()));
        json.addProperty("unknownCells", composition.unknown().population());
        return json;
    }

    static JsonObject of(LifeRule rule, Identification identification, boolean list) {
        JsonObject json = new JsonObject();
        json.addProperty("rule", rule.toString());
        json.addProperty("topology", identification.universe().topology().toString());
        json.add(
                "cycle",
                identification
                        .cycle()
                        .map(cycle -> of(cycle, identification.figures()))
                        .orElse(null));
        json.add("ash", identification.ash().map(ash -> of(ash, list)).orElse(null));
        json.add(
                "growth",
                identification.growth().stream()
                        .findFirst()
                        .map(IdentificationJson::of)
                        .orElse(null));
        json.add("otherGrowth", arrayOf(identification.growth().stream().skip(1).map(IdentificationJson::of)));
        json.addProperty("limitReached", identification.optionToRaise().orElse(null));
        return json;
    }

    private static JsonObject of(Cycle cycle, Optional<Figures> figures) {
        JsonObject json = new JsonObject();
        json.addProperty("kind", Text.nameOf(cycle.kind()));
        json.addProperty("generationsBefore", cycle.generationsBefore());
        json.addProperty("population", cycle.pattern().population());
        addMotion(json, cycle.period(), cycle.dx(), cycle.dy());
        json.addProperty("speed", cycle.speed().orElse(null));
        addNames(json, cycle.apgcode());
        json.addProperty("minPopulation", figures.map(Figures::minPopulation).orElse(null));
        json.addProperty("maxPopulation", figures.map(Figures::maxPopulation).orElse(null));
        json.add("bounds", figures.map(found -> of(found.bounds())).orElse(null));
        json.addProperty("heat", figures.map(Figures::heat).orElse(null));
        json.addProperty("volatility", figures.map(Figures::volatility).orElse(null));
        json.addProperty(
                "rotor", figures.map(found -> found.rotor().population()).orElse(null));
        json.addProperty(
                "stator", figures.map(found -> found.stator().population()).orElse(null));
        json.addProperty("mod", figures.map(Figures::mod).orElse(null));
        json.addProperty("symmetry", figures.map(Figures::symmetry).orElse(null));
        json.addProperty(
                "minRule",
                figures.flatMap(Figures::minRule).map(LifeRule::toString).orElse(null));
        json.addProperty(
                "maxRule",
                figures.flatMap(Figures::maxRule).map(LifeRule::toString).orElse(null));
        return json;
    }

    private static JsonObject of(Ash ash, boolean list) {
        JsonObject json = new JsonObject();
        json.addProperty("generationsBefore", ash.generationsBefore());
        json.addProperty("population", ash.pattern().population());
        json.addProperty("uncountedCells", ash.uncounted().population());
        json.add("objects", CensusReport.toJson(ash.census()));
        if (list) {
            json.add("list", arrayOf(ash.objects().stream().map(IdentificationJson::of)));
        }
        return json;
    }

    private static JsonObject of(AshObject object) {
        JsonObject json = of(object.pattern().bounds());
        addNames(json, Optional.of(object.apgcode()));
        addMotion(json, object.period(), object.dx(), object.dy());
        json.addProperty("phase", object.phase());
        return json;
    }

    static JsonObject of(Growth growth) {
        JsonObject json = new JsonObject();
        json.addProperty("kind", Text.nameOf(growth.kind()));
        addMotion(json, growth.period(), growth.dx(), growth.dy());
        json.addProperty("speed", growth.speed().orElse(null));
        json.addProperty("proved", growth.isProved());
        json.add("streams", arrayOf(growth.streams().stream().map(IdentificationJson::of)));
        json.add("output", CensusReport.toJson(growth.output()));
        return json;
    }

    private static JsonObject of(Growth.Stream stream) {
        JsonObject json = new JsonObject();
        addNames(json, Optional.of(stream.apgcode()));
        addMotion(json, stream.period(), stream.dx(), stream.dy());
        return json;
    }

    static JsonObject of(Bounds bounds) {
        JsonObject json = new JsonObject();
        json.addProperty("x", bounds.x());
        json.addProperty("y", bounds.y());
        json.addProperty("width", bounds.width());
        json.addProperty("height", bounds.height());
        return json;
    }

    static JsonArray arrayOf(Stream<JsonObject> objects) {
        JsonArray array = new JsonArray();
        objects.forEachOrdered(array::add);
        return array;
    }

    private static void addMotion(JsonObject json, long period, long dx, long dy) {
        json.addProperty("period", period);
        json.addProperty("dx", dx);
        json.addProperty("dy", dy);
    }

    private static void addNames(JsonObject json, Optional<String> apgcode) {
        json.addProperty("apgcode", apgcode.orElse(null));
        json.addProperty("name", apgcode.flatMap(Census::commonName).orElse(null));
    }
}
