package dev.lifekit.io.internal.content;

/**
 * Identifies a file format in the internal readers and writers. The public enum {@code PatternFormat} has a constant
 * for each of these, and describes the format.
 */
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
    MCELL,
    PICTURE
}
