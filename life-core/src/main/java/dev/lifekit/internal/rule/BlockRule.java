package dev.lifekit.internal.rule;

/** A deterministic rule of range 1 with any number of states. */
public interface BlockRule extends Definition {
    /** The index of the centre cell in a 3x3 block, whose nine states are listed row by row. */
    int MIDDLE = 4;

    /**
     * Returns the next state of the centre of a 3x3 block, whose nine states are listed row by row. It is computed
     * straight from the rule's definition.
     */
    int next(int[] block);

    /**
     * Converts the rule to a decision diagram ({@link Diagram}), which is faster to evaluate. Converting can take
     * milliseconds, so callers should use {@link Dynamics#diagram}, which keeps the result.
     */
    Diagram toDiagram();
}
