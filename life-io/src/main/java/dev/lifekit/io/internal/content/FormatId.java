package dev.lifekit.io.internal.content;

/** How readers and writers name a file format. The public enum of formats has a constant for each of these, and describes it. */
public enum FormatId {
    RLE,
    PLAINTEXT,
    LIFE_105,
    LIFE_106,
    MACROCELL,
    OFFSET_HEADER,
    MAP,
    APGCODE,
    GRID,
    CSV,
    JSON,
    PBM,
    CELL_LIST,
    MCELL
}
