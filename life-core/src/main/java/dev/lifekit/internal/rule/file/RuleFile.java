package dev.lifekit.internal.rule.file;

import dev.lifekit.internal.rule.Definition;
import dev.lifekit.internal.rule.TabulationLimits;
import dev.lifekit.internal.support.Budget;

/** The text of a rule file and what it says: a name, a rule and colours. */
public final class RuleFile {
    private final String name;
    private final Definition rule;
    private final int[] palette;
    private final boolean givesColours;
    private final String text;

    RuleFile(String name, Definition rule, int[] palette, boolean givesColours, String text) {
        this.givesColours = givesColours;
        this.name = name;
        this.rule = rule;
        this.palette = palette;
        this.text = text;
    }

    /** Whether the text is meant as a rule file, which starts with an {@code @}. No one-line rule notation does. */
    public static boolean isOne(String text) {
        return new RuleFileLines(text, new TabulationLimits(Budget.ofHeap()))
                .line()
                .startsWith("@");
    }

    /**
     * Parses a rule file. It throws {@link IllegalArgumentException} with the rule's name and the line, if the text is
     * malformed or past a limit.
     */
    public static RuleFile read(String text, Budget budget) {
        return RuleFileReader.read(text, budget);
    }

    public String name() {
        return name;
    }

    public Definition rule() {
        return rule;
    }

    public int[] palette() {
        return palette.clone();
    }

    public boolean givesColours() {
        return givesColours;
    }

    public String text() {
        return text;
    }
}
