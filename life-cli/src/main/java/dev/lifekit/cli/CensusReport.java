package dev.lifekit.cli;

import static dev.lifekit.viewer.Text.count;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.lifekit.analysis.Census;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Shows a census as a table or as JSON. */
final class CensusReport {
    /**
     * An extra column for the table of a census, which has a row for each kind of object. {@code text} takes the
     * object's identifier (its apgcode) and returns what to show in this column.
     */
    record ExtraColumn(String title, boolean alignsRight, Function<String, String> text) {}

    private CensusReport() {}

    /**
     * Returns a table with a row for each kind of object. The object's apgcode comes last, after any {@code extra}
     * columns, because it may be long.
     */
    static String table(Census census, ExtraColumn... extra) {
        long total = census.total();
        Table<String> table = new Table<>();
        table.add("count", true, code -> count(census.count(code)));
        table.add("share", true, code -> share(census.count(code), total));
        for (ExtraColumn column : extra) {
            table.add(column.title(), column.alignsRight(), column.text());
        }
        table.add("name", false, code -> Census.commonName(code).orElse(""));
        table.add("apgcode", false, code -> code);
        return table.of(List.copyOf(census.counts().keySet()));
    }

    private static String share(long count, long total) {
        double percent = 100.0 * count / total;
        return percent < 0.01 ? "<0.01%" : String.format(Locale.ROOT, "%.2f%%", percent);
    }

    static JsonArray toJson(Census census) {
        JsonArray objects = new JsonArray();
        census.counts().forEach((code, count) -> {
            JsonObject object = new JsonObject();
            object.addProperty("apgcode", code);
            object.addProperty("name", Census.commonName(code).orElse(null));
            object.addProperty("count", count);
            objects.add(object);
        });
        return objects;
    }

    static String format(JsonObject json) {
        return new GsonBuilder()
                .setPrettyPrinting()
                .serializeNulls()
                .disableHtmlEscaping()
                .create()
                .toJson(json);
    }
}
