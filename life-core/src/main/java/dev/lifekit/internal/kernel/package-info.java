/**
 * Applies a rule to 64 cells at once, using bitwise operations on {@code long}s.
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
 * <p>{@code CircuitSearch} finds a small circuit for a rule's truth table, and {@code Interpreter} runs that circuit
 * gate by gate until it has done enough work to be worth compiling. Then a {@code LoopCompiler} writes it as one loop
 * of bytecode, over the Vector API or over {@code long}s, in a form that the JIT can vectorise by itself. The search
 * goes on for a while between steps, and the rule is compiled again if a smaller circuit is found. {@code CompiledRule}
 * manages these stages for one rule, and engines run it through a {@code StripKernel}.
 *
 * <p>Each generated loop is tested once before use. If a vector loop fails, a plain one takes its place. If that fails
 * too, or classes cannot be defined at run time, the interpreter is used. For runtimes that cannot define classes,
 * Conway's rule also has a loop that is written by hand.
 *
 * <p>Generations, History and Super rules are built on a two-state rule, which is run in the same way. A
 * {@code StateLogic} adds the other states, and keeps them in one more strip for each bit of the state.
 *
 * <p>The loops are generated because the JIT keeps vectors in registers only within one straight run of code. Loops
 * written by hand would need a copy of the logic for each rule, and for both {@code long}s and vectors.
 */
@NullMarked
package dev.lifekit.internal.kernel;

import org.jspecify.annotations.NullMarked;
