package dev.lifekit.cli;

import static dev.lifekit.viewer.Text.count;
import static java.util.stream.Collectors.joining;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.lifekit.LifeRule;
import dev.lifekit.analysis.Census;
import dev.lifekit.analysis.Growth;
import dev.lifekit.analysis.SoupCensus;
import dev.lifekit.cli.CensusReport.ExtraColumn;
import dev.lifekit.viewer.Descriptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Shows the objects that a range of numbered soups left, as text or as JSON. */
record SoupReport(SoupCensus result, long first, LifeRule rule, SoupOptions source, LimitOptions limits) {
    private static final int MOST_LISTED = 10;

    long nextSoup() {
        return first + result.soups();
    }

    String toText() {
        List<String> paragraphs = new ArrayList<>(List.of(headline()));
        if (result.census().total() > 0) {
            paragraphs.add(CensusReport.table(
                    result.census(), new ExtraColumn("first soup", true, code -> "" + sample(code))));
            paragraphs.add(rarestFinds());
        }
        if (!result.longestLived().isEmpty()) {
            paragraphs.add(longestLived());
        }
        result.growingSoups().entrySet().stream()
                .limit(MOST_LISTED)
                .forEach(soup -> paragraphs.add(describe(soup.getKey(), soup.getValue())));
        Map<Long, Census> left = result.leftByGrowingSoups();
        Census debris = left.values().stream().reduce(Census.EMPTY, Census::merge);
        if (debris.total() > 0) {
            paragraphs.add(count(left.size(), "growing soup") + " also left " + count(debris.total(), "object") + ".");
            paragraphs.add(CensusReport.table(debris));
        }
        List<Long> unsettled = result.unsettledSoups();
        if (!unsettled.isEmpty()) {
            paragraphs.add(count(unsettled.size(), "soup") + " did not settle " + limits.describe() + ": "
                    + listed(unsettled));
        }
        return String.join("\n\n", paragraphs);
    }

    private String headline() {
        long objects = result.census().total();
        long counted = result.soups() - result.unsettledSoups().size();
        return count(result.soups(), "soup") + " of " + rule + " " + source.describe()
                + (first == 0 ? "" : ", starting at number " + first + ",")
                + " left " + count(objects, "object")
                + (objects == 0
                        ? "."
                        : String.format(Locale.ROOT, ", %.2f for each that settled.", (double) objects / counted));
    }

    private String rarestFinds() {
        StringBuilder text = new StringBuilder("Rarest finds:");
        for (String code : result.rarestFinds()) {
            String name = Census.commonName(code).map(common -> common + ", ").orElse("");
            text.append("\n  soup " + sample(code) + ": " + name + code + " ("
                    + count(result.census().count(code)) + " found)");
        }
        return text.toString();
    }

    private String longestLived() {
        StringBuilder text = new StringBuilder("Longest-lived soups:");
        result.longestLived()
                .forEach((soup, lifespan) -> text.append("\n  soup " + soup + ": " + count(lifespan, "generation")));
        return text.toString();
    }

    private static String describe(long soup, List<Growth> growth) {
        return "Soup " + soup + ":\n"
                + growth.stream()
                        .map(Descriptions::of)
                        .collect(joining("\n"))
                        .indent(2)
                        .stripTrailing();
    }

    private static String listed(List<?> things) {
        return things.stream().limit(MOST_LISTED).map(String::valueOf).collect(joining(", "))
                + (things.size() > MOST_LISTED ? " and more, which --json lists" : "");
    }

    String toJson() {
        JsonArray objects = CensusReport.toJson(result.census());
        for (JsonElement element : objects) {
            JsonObject object = element.getAsJsonObject();
            object.addProperty("sampleSoup", sample(object.get("apgcode").getAsString()));
        }
        JsonArray rarest = new JsonArray();
        result.rarestFinds().forEach(rarest::add);
        JsonArray longest = new JsonArray();
        result.longestLived().forEach((soup, lifespan) -> {
            JsonObject entry = new JsonObject();
            entry.addProperty("soup", soup);
            entry.addProperty("lifespan", lifespan);
            longest.add(entry);
        });
        JsonArray unsettled = new JsonArray();
        result.unsettledSoups().forEach(unsettled::add);

        JsonObject report = new JsonObject();
        report.addProperty("rule", rule.toString());
        source.addTo(report);
        report.addProperty("firstSoup", first);
        report.addProperty("soups", result.soups());
        report.addProperty("nextSoup", nextSoup());
        report.add("objects", objects);
        report.add("rarestFinds", rarest);
        report.add("longestLived", longest);
        report.add("growingSoups", growingSoups());
        report.add("unsettledSoups", unsettled);
        return CensusReport.format(report);
    }

    private JsonArray growingSoups() {
        JsonArray growing = new JsonArray();
        Map<Long, Census> left = result.leftByGrowingSoups();
        result.growingSoups().forEach((soup, growth) -> {
            JsonObject entry = new JsonObject();
            entry.addProperty("soup", soup);
            entry.add("growth", IdentificationJson.arrayOf(growth.stream().map(IdentificationJson::of)));
            entry.add("objects", left.containsKey(soup) ? CensusReport.toJson(left.get(soup)) : null);
            growing.add(entry);
        });
        return growing;
    }

    private long sample(String code) {
        return result.sampleSoup(code).orElseThrow();
    }
}
