package dev.lifekit.internal.rule;

/** A deterministic rule of range 1 with any number of states. */
public interface BlockRule extends Definition {
    /** Where the centre is among the nine states of a block, which are in reading order. */
    int MIDDLE = 4;

    /** The next state of the centre of a block, straight from the rule's definition. */
    int next(int[] block);

    /** The same function in a faster form. This can take milliseconds, so ask {@link Dynamics}, which keeps the result. */
    Diagram toDiagram();
}
