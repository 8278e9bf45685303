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
public final class Program {
    private static final long WORDS_BEFORE_PLAIN = 1L << 21;
    private static final long WORDS_BEFORE_VECTOR = 1L << 25;

    /**
     * Like the JIT's own code cache, this changes how soon a rule is fast and nothing else. Without it each new universe
     * would start cold. It is emptied when full; universes keep the programs that they have.
     */
    private static final Map<TruthTable, Program> RECENT = new ConcurrentHashMap<>();

    private static final int MOST_RECENT = 256;

    private final List<Gate> circuit;
    private final Form fastest;
    private volatile Routine routine;
    private long wordsStepped; // threads may lose each other's updates, which only delays a move

    private Program(List<Gate> circuit, boolean startsCompiled) {
        this.circuit = circuit;
        fastest = circuit.size() > LoopCompiler.MOST_GATES
                ? Form.INTERPRETED
                : VectorSupport.LANES > 0 ? Form.VECTOR : Form.PLAIN;
        routine = Routine.of(circuit, startsCompiled ? fastest : Form.INTERPRETED);
    }

    public static Program of(TruthTable rule) {
        Program program = RECENT.get(rule);
        if (program == null) {
            program = rule.equals(Conway.NEXT.meaning())
                    ? new Program(Circuit.leadingTo(Conway.NEXT), true)
                    : new Program(Circuits.of(rule), false);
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
        if (routine.form() == Form.VECTOR || VectorSupport.LANES == 0) {
            return VectorSupport.FINDING;
        }
        return fastest == Form.VECTOR
                ? "this rule has not yet run long enough to repay compiling a vector kernel for it"
                : "this rule takes " + circuit.size() + " gates, too many for a vector kernel";
    }

    /** Moves to the fastest form now. */
    public void compile() {
        moveTo(fastest);
    }

    /** Returns the routine with which to step {@code words} more. */
    Routine routineFor(int words) {
        Routine current = routine;
        if (current.form() == fastest) {
            return current;
        }
        wordsStepped += words;
        boolean interpreted = current.form() == Form.INTERPRETED;
        if (wordsStepped >= (interpreted ? WORDS_BEFORE_PLAIN : WORDS_BEFORE_VECTOR)) {
            moveTo(interpreted ? Form.PLAIN : Form.VECTOR);
        }
        return routine;
    }

    private synchronized void moveTo(Form form) {
        if (routine.form().compareTo(form) < 0) {
            routine = Routine.of(circuit, form);
        }
    }
}
