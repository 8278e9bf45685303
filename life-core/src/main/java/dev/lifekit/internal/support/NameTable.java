package dev.lifekit.internal.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A table of named things, read from a text file in the library's jar. Each line is a row, with fields separated by
 * "|". The first field has the row's names, separated by commas. Lines that start with "#" are comments.
 */
public final class NameTable {
    /**
     * The resource folder of the tables. Its path is absolute, so the files are still found after a tool such as
     * ProGuard has moved this class.
     */
    private static final String FOLDER = "/dev/lifekit/names/";

    private static final int MOST_SUGGESTIONS = 3;
    private static final int LONGEST_NAME = 64;

    /**
     * The fewest characters of a name that is searched for inside other names. Shorter ones match too often by chance.
     */
    private static final int SHORTEST_PART = 3;

    /** One line of the table: the names of one thing, and the fields that follow them. */
    public record Row(List<String> names, List<String> fields) {}

    private final List<Row> rows = new ArrayList<>();
    private final Map<String, Row> byKey = new HashMap<>();

    public NameTable(String file) {
        for (String line : split(read(file), "\n")) {
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            List<String> fields = split(line, "\\|");
            Row row = new Row(split(fields.get(0), ","), fields.subList(1, fields.size()));
            rows.add(row);
            for (String name : row.names()) {
                if (byKey.put(Names.key(name), row) != null) {
                    throw new IllegalStateException(file + " has the name " + name + " twice");
                }
            }
        }
    }

    /** Returns the text of a file in the folder that holds the tables. */
    public static String read(String file) {
        String path = FOLDER + file;
        try (InputStream in = NameTable.class.getResourceAsStream(path)) {
            return new String(
                    Objects.requireNonNull(in, "LifeKit's resource " + path + " is missing")
                            .readAllBytes(),
                    UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> split(String text, String separator) {
        String[] parts = text.split(separator, -1);
        for (int i = 0; i < parts.length; i++) {
            parts[i] = parts[i].strip();
        }
        return List.of(parts);
    }

    public List<Row> rows() {
        return List.copyOf(rows);
    }

    /** Finds the row that has this name, comparing names by {@link Names#key}. */
    public Optional<Row> find(String name) {
        return Optional.ofNullable(byKey.get(Names.key(name)));
    }

    /**
     * Returns up to three rows that someone who typed {@code name} may have meant, with the likeliest first. It looks
     * for names that differ by a few typing mistakes, about one for every four letters. If there are none, it looks for
     * names that contain {@code name} or are contained in it.
     */
    public List<Row> similarTo(String name) {
        String typed = Names.key(name);
        if (typed.length() > LONGEST_NAME) {
            return List.of();
        }
        List<Row> misspelt = closest(typed, known -> Names.mistakes(typed, known) <= (typed.length() + 1) / 4);
        return misspelt.isEmpty() ? closest(typed, known -> isPart(typed, known)) : misspelt;
    }

    /**
     * Returns the rows that have a name that passes the test, with the names that are most like {@code typed} first.
     */
    private List<Row> closest(String typed, Predicate<String> isAlike) {
        return byKey.keySet().stream()
                .filter(isAlike)
                .sorted(Comparator.comparingInt((String known) -> Names.mistakes(typed, known))
                        .thenComparing(Comparator.naturalOrder()))
                .map(known -> Objects.requireNonNull(byKey.get(known)))
                .distinct()
                .limit(MOST_SUGGESTIONS)
                .toList();
    }

    /**
     * Whether one name contains the other, as "sirrobin" contains "robin". A known name inside the typed name counts
     * only if it is at least half as long as the typed name.
     */
    private static boolean isPart(String typed, String known) {
        return Math.min(typed.length(), known.length()) >= SHORTEST_PART
                && (known.contains(typed) || (typed.contains(known) && 2 * known.length() >= typed.length()));
    }
}
