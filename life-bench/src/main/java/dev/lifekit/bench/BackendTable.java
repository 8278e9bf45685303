package dev.lifekit.bench;

import dev.lifekit.Backend;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The summary of {@link BackendBenchmark}: a row for each kind of work, a column for each backend, and the winner. */
final class BackendTable {
    /** A time is marked as rough if its margin of error is more than this fraction of the time. */
    private static final double ROUGH = 0.25;

    private static final String LEGEND = """

            Each figure is the time for one whole run in a warm JVM, so less is better. AUTO, the default, chooses among the others.
            ~ The error is over a quarter of the time.    - Not run: the backend cannot do this work, or takes too long.
            """;

    /** A mean time and its margin of error, in seconds. The margin is NaN if JMH ran too few iterations to find it. */
    private record Time(Backend backend, double mean, double error) {
        boolean isSurelyBelow(Time other) {
            return mean + error < other.mean - other.error;
        }

        String text() {
            String mark = error <= ROUGH * mean ? "" : "~";
            double value = mean * (mean < 1e-3 ? 1e6 : mean < 1 ? 1e3 : 1);
            String unit = mean < 1e-3 ? " us" : mean < 1 ? " ms" : " s";
            return mark + String.format(Locale.ROOT, value < 100 ? "%.3g" : "%.0f", value) + unit;
        }
    }

    private final Map<String, Map<Backend, Time>> rows = new LinkedHashMap<>();

    /** Records one backend's mean time on one kind of work, and the margin of error, both in seconds. */
    void add(String work, Backend backend, double mean, double error) {
        rows.computeIfAbsent(work, unused -> new EnumMap<>(Backend.class)).put(backend, new Time(backend, mean, error));
    }

    /** Returns the table and its legend, or an empty string if no time was recorded. */
    String text() {
        List<List<String>> lines = new ArrayList<>();
        lines.add(
                line("Work", Arrays.stream(Backend.values()).map(Backend::name).toList(), "Fastest"));
        rows.forEach((work, times) -> lines.add(line(work, figures(times), winner(times))));
        return rows.isEmpty() ? "" : aligned(lines) + LEGEND;
    }

    private static List<String> line(String work, List<String> backends, String winner) {
        List<String> line = new ArrayList<>(backends);
        line.add(0, work);
        line.add(winner);
        return line;
    }

    private static List<String> figures(Map<Backend, Time> times) {
        return Arrays.stream(Backend.values())
                .map(backend -> times.containsKey(backend) ? times.get(backend).text() : "-")
                .toList();
    }

    /**
     * Names the fastest backend other than AUTO, and any others whose times are equal to its time within the errors of
     * measurement.
     */
    private static String winner(Map<Backend, Time> times) {
        List<Time> rivals = times.values().stream()
                .filter(time -> time.backend != Backend.AUTO)
                .toList();
        if (rivals.size() < 2) {
            return "";
        }
        Time best = Collections.min(rivals, Comparator.comparingDouble(Time::mean));
        String close = rivals.stream()
                .filter(time -> !best.isSurelyBelow(time))
                .sorted(Comparator.comparingDouble(Time::mean))
                .map(time -> time.backend.name())
                .collect(Collectors.joining(" or "));
        return close.equals(best.backend.name()) ? close : close + ": the error is too large to tell";
    }

    /** Aligns the first and the last column on the left, and the figures between them on the right. */
    private static String aligned(List<List<String>> lines) {
        StringBuilder format = new StringBuilder();
        for (int column = 0; column <= Backend.values().length; column++) {
            int width = 0;
            for (List<String> line : lines) {
                width = Math.max(width, line.get(column).length());
            }
            format.append(column == 0 ? "%-" : "%").append(width).append("s  ");
        }
        return lines.stream()
                .map(line -> (format + "%s").formatted(line.toArray()).stripTrailing() + "\n")
                .collect(Collectors.joining());
    }
}
