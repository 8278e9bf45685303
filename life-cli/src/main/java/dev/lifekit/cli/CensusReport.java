package dev.lifekit.cli;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.lifekit.analysis.Census;
import dev.lifekit.cli.support.Messages;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Shows a census as a table or as JSON. */
final class CensusReport {
    /** A column of the table, with a text for each apgcode. */
    record Column(String title, boolean alignsRight, Function<String, String> text) {}

    private CensusReport() {}

    /** Returns a row for each object. The code comes last, after any {@code extra} columns, because it may be long. */
    static String table(Census census, Column... extra) {
        long total = census.total();
        List<Column> columns = new ArrayList<>();
        columns.add(new Column("count", true, code -> count(census.count(code))));
        columns.add(new Column("share", true, code -> share(census.count(code), total)));
        columns.addAll(List.of(extra));
        columns.add(new Column("name", false, code -> Census.commonName(code).orElse("")));
        columns.add(new Column("apgcode", false, code -> code));

        List<List<String>> texts =
                columns.stream().map(column -> padded(column, census)).toList();
        return IntStream.rangeClosed(0, census.counts().size())
                .mapToObj(row -> texts.stream().map(column -> column.get(row)).collect(Collectors.joining("  ")))
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"));
    }

    private static List<String> padded(Column column, Census census) {
        List<String> texts = new ArrayList<>(List.of(column.title()));
        census.counts().keySet().forEach(code -> texts.add(column.text().apply(code)));
        int width = texts.stream().mapToInt(String::length).max().orElseThrow();
        String format = "%" + (column.alignsRight() ? "" : "-") + width + "s";
        return texts.stream().map(format::formatted).toList();
    }

    private static String share(long count, long total) {
        double percent = 100.0 * count / total;
        return percent < 0.01 ? "<0.01%" : String.format(Locale.ROOT, "%.2f%%", percent);
    }

    static String count(long number) {
        return Messages.count(BigInteger.valueOf(number));
    }

    /** Returns words such as {@code 1 soup} or {@code 1,200 soups}. */
    static String count(long number, String thing) {
        return count(number) + " " + thing + (number == 1 ? "" : "s");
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
