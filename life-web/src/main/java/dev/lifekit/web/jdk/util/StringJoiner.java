package dev.lifekit.web.jdk.util;

import java.util.ArrayList;
import java.util.List;

/** The methods of the JDK's StringJoiner that the library uses, since TeaVM lacks that class. */
public final class StringJoiner {
    private final String delimiter;
    private final List<String> parts = new ArrayList<>();

    public StringJoiner(CharSequence delimiter) {
        this.delimiter = delimiter.toString();
    }

    public StringJoiner add(CharSequence part) {
        parts.add(part.toString());
        return this;
    }

    @Override
    public String toString() {
        return String.join(delimiter, parts);
    }
}
