package dev.lifekit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Formats rows as a text table, with a title above each column. */
final class Table<T> {
    private record Column<T>(String title, boolean alignsRight, Function<T, String> text) {}

    private final List<Column<T>> columns = new ArrayList<>();

    void add(String title, boolean alignsRight, Function<T, String> text) {
        columns.add(new Column<>(title, alignsRight, text));
    }

    void addNumbers(String title, ToLongFunction<T> number) {
        add(title, true, row -> Long.toString(number.applyAsLong(row)));
    }

    String of(List<T> rows) {
        List<List<String>> texts =
                columns.stream().map(column -> padded(column, rows)).toList();
        return IntStream.rangeClosed(0, rows.size())
                .mapToObj(row -> texts.stream().map(column -> column.get(row)).collect(Collectors.joining("  ")))
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"));
    }

    /**
     * Returns a column's title and entries, padded to the same width. The last column may have one very long text, so
     * it is not padded on the right.
     */
    private List<String> padded(Column<T> column, List<T> rows) {
        List<String> texts = Stream.concat(
                        Stream.of(column.title), rows.stream().map(column.text))
                .toList();
        if (!column.alignsRight && columns.indexOf(column) == columns.size() - 1) {
            return texts;
        }
        int width = texts.stream().mapToInt(String::length).max().orElseThrow();
        String format = "%" + (column.alignsRight ? "" : "-") + width + "s";
        return texts.stream().map(format::formatted).toList();
    }
}
