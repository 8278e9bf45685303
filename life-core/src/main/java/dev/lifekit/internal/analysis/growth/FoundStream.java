package dev.lifekit.internal.analysis.growth;

/**
 * An endless series of equal ships from a gun, puffer or rake, with {@code period} generations between them.
 *
 * @param shift how far one ship moves in its own period, as an x and a y packed by {@code Cells.at}
 */
public record FoundStream(String apgcode, long period, long shift) {}
