/**
 * Steps 64 cells with each machine word, for any rule.
 *
 * <p>The unit of work is a <em>strip</em>: an array of rows, each one {@code long}, in which cell x is bit x.
 *
 * <pre>
 *   strip[i - 1]   above      A cell's vertical neighbours are the same bit of the words around it.
 *   strip[i]       here       Its horizontal neighbours are one shift away. So a rule is a boolean
 *   strip[i + 1]   below      circuit with three inputs, and every gate serves 64 cells at once.
 * </pre>
 *
 * <p>The cells around a strip are not known. So each generation makes one more column on each side wrong, and one more
 * row at each end. An engine therefore surrounds the cells that it wants with a margin of n cells, and can then step n
 * generations without leaving the L1 cache. Unrelated pieces can share a strip, since the wrong cells that one causes
 * stay within the margin of the next.
 *
 * <p>The rows of a strip may also be interleaved, or <em>folded</em>, which is faster without the Vector API. See
 * {@code Layout}.
 *
 * <p>A rule goes through these classes in order: {@code CircuitSearch} finds a small circuit for its table, and {@code
 * Interpreter} runs that gate by gate until it has done enough work to be worth compiling. Then a {@code LoopCompiler} writes
 * it as one loop of bytecode, over the Vector API or over {@code long}s, in a form that the JIT can vectorise by itself.
 * {@code CompiledRule} holds all that for one rule, and
 * engines run it through a {@code StripKernel}. Each generated loop is tested once before use. If a vector loop fails,
 * a plain one takes its place. If that fails too, or classes cannot be defined at run time, the interpreter carries on.
 * Where classes cannot be defined, Conway's rule has a loop that is written by hand.
 * The search goes on for a while between steps, and the rule is compiled again if it finds a smaller circuit.
 *
 * <p>Generations, History and Super run their two-state table in the same way, with a {@code StateLogic} around it that keeps the
 * states in a few more strips, one for each bit.
 *
 * <p>The loops are generated because the JIT keeps vectors in registers only within one straight run of code. Written by
 * hand, that would be one copy of the logic for each rule and each kind of word.
 */
@NullMarked
package dev.lifekit.internal.kernel;

import org.jspecify.annotations.NullMarked;
