/**
 * What rules mean. Each family has one {@link dev.lifekit.internal.rule.Definition}:
 *
 * <pre>
 *   RuleTable     two states and 3x3: a chance of life for each of the 512 blocks
 *   Generations   such a table, under which a cell ages through further states instead of dying
 *   MarkingRule   such a table, with states that record and label what happens: History and Super
 *   Diagram       any other function of the 3x3 block, from a rule file or a lambda
 *   ChanceDiagram a random function of the 3x3 block: for each block, the odds of each next state
 *   LongRange     a weighted sum over a wider square: Larger than Life and HROT
 * </pre>
 *
 * <p>A rule is always given the simplest definition that can hold it, so {@code 23/3/2} is a {@code RuleTable}. That
 * makes equal rules have equal definitions, and sends each to the fastest engine that can run it.
 */
@NullMarked
package dev.lifekit.internal.rule;

import org.jspecify.annotations.NullMarked;
