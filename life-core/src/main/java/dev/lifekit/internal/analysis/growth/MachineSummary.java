package dev.lifekit.internal.analysis.growth;

import java.util.List;

/**
 * What is reported about a gun, puffer or rake. Unlike a {@link Machine}, it holds no cells.
 *
 * @param shift how far it moves in each period, as an x and a y packed by {@code Cells.at}
 * @param output the apgcode of each object that it puts out in one period
 */
public record MachineSummary(long period, long shift, List<String> output, List<FoundStream> streams) {}
