package dev.lifekit.internal.kernel;

import dev.lifekit.Kernel;
import dev.lifekit.internal.kernel.Loop.Form;
import dev.lifekit.internal.rule.TruthTable;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Holds the fastest loop so far that steps cells by one truth table. It is shared by every universe and thread that
 * runs it.
 *
 * <p>New code is slow until the JIT has compiled it: for some hundredths of a second if it is plain, and some tenths if
 * it uses vectors. A program that tries thousands of rules must not pay that for each. So a rule starts in the
 * interpreter, and gets a faster loop once it has run for about as long as making that loop takes. Conway's rule gets
 * the fastest loop at once.
 *
 * <p>The search for a small circuit can take tenths of a second, which would overrun a time budget or delay an
 * interrupt. So it makes one attempt at a time, with stepping in between. Other threads never wait for the search: they
 * use the old loop.
 */
public final class CompiledRule {
    private static final long WORDS_BEFORE_SEARCH = 1L << 21;
    private static final long WORDS_BETWEEN_ATTEMPTS = 1L << 16;
    private static final long WORDS_BETWEEN_WALKS = 1L << 19;
    private static final long WORDS_BEFORE_VECTOR = 1L << 25;

    private static final RuleCache RECENT = new RuleCache();

    private final boolean isConways;
    private final AtomicBoolean improving = new AtomicBoolean();
    private final CircuitSearch search;
    private volatile Loop loop;
    private int loopGates;
    private boolean hasCompiledLoop;

    /**
     * A sentence for the user that says why the rule runs in its present kind of loop (interpreted, plain or vector).
     * It is null while a faster loop may still be made.
     */
    private volatile @Nullable String finalReason;

    /**
     * The number of words of cells to step before the next attempt to make the loop faster. Threads update it without a
     * lock: a lost update only changes when the improvement comes.
     */
    private long wordsToWait = WORDS_BEFORE_SEARCH;

    CompiledRule(TruthTable rule) {
        isConways = rule.equals(Conway.SMALLEST.table());
        search = isConways
                ? CircuitSearch.endedAt(VectorSupport.LANES == 8 ? Conway.IN_THREES : Conway.SMALLEST)
                : new CircuitSearch(rule);
        loop = Loop.interpreted(search.best());
        if (isConways) {
            finish();
        }
    }

    public static CompiledRule of(TruthTable rule) {
        return RECENT.get(rule);
    }

    boolean isConways() {
        return isConways;
    }

    public Kernel kernel() {
        return loop.form() == Form.VECTOR ? Kernel.VECTOR : Kernel.PLAIN;
    }

    public String kernelReason() {
        String reason = finalReason;
        if (reason != null) {
            return kernel() == Kernel.VECTOR ? reason + SharedLoop.failureNote() : reason;
        }
        return VectorSupport.LANES > 0
                ? "this rule has not yet run long enough to repay compiling a vector kernel for it"
                : VectorSupport.FINDING;
    }

    /**
     * Returns the loop with which to step the next {@code words} words of cells. If the rule has now run long enough,
     * it first tries to improve the loop.
     */
    Loop loopFor(int words) {
        if (finalReason == null) {
            wordsToWait -= words;
            if (wordsToWait <= 0 && !Thread.currentThread().isInterrupted() && improving.compareAndSet(false, true)) {
                try {
                    improve();
                } finally {
                    improving.set(false);
                }
            }
        }
        return loop;
    }

    private void improve() {
        if (finalReason != null || wordsToWait > 0) {
            // Another thread has just improved the loop, so there is nothing to do yet.
            return;
        }
        if (!search.isGoodEnough()) {
            search.attempt();
            wordsToWait = WORDS_BETWEEN_ATTEMPTS;
        } else if (!hasCompiledLoop) {
            hasCompiledLoop = true;
            adopt(Form.PLAIN);
            wordsToWait = search.isOver() ? WORDS_BEFORE_VECTOR : WORDS_BETWEEN_WALKS;
        } else if (!search.isOver()) {
            search.attempt();
            wordsToWait = WORDS_BETWEEN_WALKS;
        } else {
            finish();
        }
    }

    private void finish() {
        Form fastest = VectorSupport.LANES > 0 ? Form.VECTOR : Form.PLAIN;
        boolean generated = (loop.form() == fastest && search.best().size() == loopGates) || adopt(fastest);
        if (finalReason == null) {
            finalReason =
                    generated ? VectorSupport.FINDING : "this rule takes too many gates to gain from a compiled kernel";
        }
    }

    /**
     * Makes a loop from the best circuit so far, and returns whether it is of the requested kind, plain or vector. If
     * that kind fails, a slower kind is used.
     */
    private boolean adopt(Form form) {
        List<Gate> circuit = search.best();
        try {
            loop = circuit.size() > LoopCompiler.MOST_GATES ? Loop.interpreted(circuit) : Loop.generated(circuit, form);
        } catch (ReflectiveOperationException refusal) {
            loop = isConways ? Loop.precompiledConway() : Loop.interpreted(circuit);
            finalReason = "classes cannot be defined at run time here, so "
                    + (isConways ? "a precompiled loop runs: " : "the rule is interpreted: ")
                    + Objects.requireNonNullElse(refusal.getCause(), refusal);
        } catch (LinkageError | RuntimeException failure) {
            if (form == Form.PLAIN) {
                loop = Loop.interpreted(circuit);
                finalReason = "the generated loop failed its trial, so the rule is interpreted: " + failure;
            } else if (adopt(Form.PLAIN)) {
                finalReason = "the vector loop failed its trial, so a plain one runs: " + failure;
            }
        }
        loopGates = circuit.size();
        return loop.form() == form;
    }
}
