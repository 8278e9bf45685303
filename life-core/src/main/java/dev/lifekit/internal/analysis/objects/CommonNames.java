package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.support.NameTable;
import dev.lifekit.internal.support.NameTable.Row;
import java.util.HashMap;
import java.util.Map;

/**
 * The named patterns of Conway's rule. They are listed in the resource {@code patterns.txt}, which explains its fields.
 */
public final class CommonNames {
    // The index of each field in a row of patterns.txt, not counting the pattern's names.
    public static final int KIND = 0;
    public static final int DESCRIPTION = 1;
    private static final int APGCODE = 2;
    public static final int CELLS = 3;

    public static final NameTable TABLE = new NameTable("patterns.txt");

    /** A map from the apgcode of a named pattern to its first name, such as "block" for {@code xs4_33}. */
    public static final Map<String, String> BY_APGCODE = titles();

    private CommonNames() {}

    private static Map<String, String> titles() {
        Map<String, String> titles = new HashMap<>();
        for (Row row : TABLE.rows()) {
            titles.put(row.fields().get(APGCODE), row.names().get(0));
        }
        titles.remove("");
        return Map.copyOf(titles);
    }
}
