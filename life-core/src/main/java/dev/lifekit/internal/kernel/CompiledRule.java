package dev.lifekit.internal.kernel;

import dev.lifekit.Kernel;
import dev.lifekit.internal.kernel.Routine.Form;
import dev.lifekit.internal.rule.TruthTable;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The code for one truth table, shared by every universe and thread that runs it.
 *
 * <p>New code is slow until the JIT has compiled it: for some hundredths of a second if it is plain, and some tenths if it
 * uses vectors. A sweep over thousands of rules must not pay that for each, so a rule starts in the interpreter, and moves
 * on once it has spent about as long as the move costs. Conway's rule starts at the top.
 */
public final class CompiledRule {
    private static final Form FASTEST = VectorSupport.LANES > 0 ? Form.VECTOR : Form.PLAIN;
    private static final Gate CONWAY = VectorSupport.LANES == 8 ? Conway.IN_THREES : Conway.SMALLEST;
    private static final long WORDS_BEFORE_PLAIN = 1L << 21;
    private static final long WORDS_BEFORE_VECTOR = 1L << 25;

    /**
     * Like the JIT's own code cache, this changes how soon a rule is fast and nothing else. Without it each new universe
     * would start cold. It is emptied when full; universes keep the programs that they have.
     */
    private static final Map<TruthTable, CompiledRule> RECENT = new ConcurrentHashMap<>();

    private static final int MOST_RECENT = 256;

    private final TruthTable rule;
    private List<Gate> circuit;
    private volatile Routine routine;
    private volatile boolean finished;
    private long wordsStepped; // threads may lose each other's updates, which only delays a move

    private CompiledRule(TruthTable rule) {
        this.rule = rule;
        finished = rule.equals(CONWAY.meaning());
        circuit = finished ? Circuit.leadingTo(CONWAY) : Circuits.quick(rule);
        routine = Routine.of(circuit, finished ? FASTEST : Form.INTERPRETED);
    }

    public static CompiledRule of(TruthTable rule) {
        CompiledRule program = RECENT.get(rule);
        if (program == null) {
            program = new CompiledRule(rule);
            if (RECENT.size() >= MOST_RECENT) {
                RECENT.clear();
            }
            RECENT.put(rule, program);
        }
        return program;
    }

    public Kernel kernel() {
        return routine.form() == Form.VECTOR ? Kernel.VECTOR : Kernel.PLAIN;
    }

    public String kernelReason() {
        if (routine.form() == FASTEST || FASTEST != Form.VECTOR) {
            return VectorSupport.FINDING;
        }
        return finished
                ? "this rule takes too many gates for a vector kernel"
                : "this rule has not yet run long enough to repay compiling a vector kernel for it";
    }

    /** Returns the routine with which to step {@code words} more. */
    Routine routineFor(int words) {
        if (!finished) {
            Routine current = routine;
            wordsStepped += words;
            if (wordsStepped >= (current.form() == Form.INTERPRETED ? WORDS_BEFORE_PLAIN : WORDS_BEFORE_VECTOR)) {
                moveOnFrom(current.form());
            }
        }
        return routine;
    }

    private synchronized void moveOnFrom(Form form) {
        if (finished || routine.form() != form) {
            return; // another thread was first
        }
        if (form == Form.INTERPRETED) {
            circuit = Circuits.smallest(rule);
        }
        Form next =
                circuit.size() > LoopCompiler.MOST_GATES ? form : form == Form.INTERPRETED ? Form.PLAIN : Form.VECTOR;
        routine = Routine.of(circuit, next);
        finished = next == form || next == FASTEST;
    }
}
