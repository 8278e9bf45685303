package dev.lifekit;

/** How a universe stores and steps its cells. The choice affects speed and memory, never a result. */
public enum Backend {
    /**
     * Chooses one of the other backends by the topology, rule, pattern and measured progress. It may switch to another
     * during a step.
     */
    AUTO,

    /**
     * Keeps up to 2<sup>28</sup> cells in an array, and steps them one by one. It runs every rule, and is the plainest
     * and the slowest.
     */
    DENSE,

    /**
     * Keeps the live cells in sorted lists. Time and memory depend on the population, however far apart the cells lie.
     * It runs two-state rules of range 1, in which a cell sees only the 3x3 block around it.
     */
    SPARSE,

    /**
     * Computes many cells with each processor instruction, and runs every rule. It is the fastest on boards and on
     * chaotic patterns.
     */
    BIT_PARALLEL,

    /**
     * Remembers the future of each square of cells that it meets, and so can jump over vast numbers of generations of a
     * regular pattern. It runs deterministic rules of range 1 on the plane.
     */
    HASHLIFE
}
