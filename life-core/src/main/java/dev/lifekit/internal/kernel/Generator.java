package dev.lifekit.internal.kernel;

import dev.lifekit.internal.support.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;

/**
 * Writes one method, statement by statement, and loads it as a class. The method takes an array of arrays and a count.
 *
 * <p>The class implements the JDK's {@code ObjIntConsumer}, because it must not name any type of this library. A code
 * shrinker such as R8 may rename those types, or remove an interface of which it sees only one implementation.
 */
public final class Generator {
    private static final int FULL_FRAME = 255;
    private static final int INT_ITEM = 1;
    private static final int LONG_ITEM = 4;
    private static final int OBJECT_ITEM = 7;

    private final ClassFile file = new ClassFile();
    private final Bytes code = new Bytes();
    private final List<Term> variables = new ArrayList<>();
    private int slots;

    // The entries of the method's StackMapTable, which tell the JVM's verifier the types of the variables at the start
    // of each loop.
    private final Bytes frames = new Bytes();
    private int frameCount;
    private int lastFrameAt = -1;

    private final Term arrays;
    private final Term count;

    public Generator() {
        declare(Platform.generatedClassName(), 0);
        arrays = declare("java/lang/Object", 0).cast("[Ljava/lang/Object;");
        count = declare(Term.INT, 0);
    }

    /** The number of longs in the widest vector that generated code may use, or 0 if it may use none. */
    public static int mostLanes() {
        return VectorSupport.LANES;
    }

    public Term zeros(int lanes) {
        return Term.constant(file, Term.LONG, 0).inEachOf(lanes);
    }

    public Term number(int value) {
        return Term.constant(file, Term.INT, value);
    }

    /** Declares a variable that holds one of the arrays that the generated method is given. */
    public Term array(int index, Class<?> type) {
        return let(arrays.at(number(index)).cast(type.getName()));
    }

    /** The {@code int} parameter of the generated method, which usually says how much to process. */
    public Term count() {
        return count;
    }

    public Term let(Term value) {
        Term variable = declare(value.type, value.lanes);
        set(variable, value);
        return variable;
    }

    public void set(Term variable, Term value) {
        int slot = Byte.toUnsignedInt(variable.code.toArray()[1]);
        code.add(value.code)
                .u1(Opcode.forType(value.type, Opcode.ISTORE, Opcode.ASTORE))
                .u1(slot);
    }

    public void store(Term array, Term index, Term value) {
        code.add(value.storedIn(array, index));
    }

    /**
     * Starts a do-while loop in the generated code, and returns its position. Pass that to one of the {@code repeat}
     * methods to end the loop.
     */
    public int beginLoop() {
        frames.u1(FULL_FRAME).u2(code.size() - lastFrameAt - 1).u2(variables.size());
        for (Term variable : variables) {
            switch (variable.type) {
                case Term.INT -> frames.u1(INT_ITEM);
                case Term.LONG -> frames.u1(LONG_ITEM);
                default -> frames.u1(OBJECT_ITEM).u2(file.type(variable.type));
            }
        }
        frames.u2(0); // the operand stack is empty at the start of a loop
        frameCount++;
        lastFrameAt = code.size();
        return code.size();
    }

    /** Ends a do-while loop in the generated code, with {@code while ((variable += step) < end)}. */
    public void repeatUpTo(int loop, Term variable, int step, Term end) {
        set(variable, variable.plus(step));
        jump(loop, variable, Opcode.IF_ICMPLT, end);
    }

    /**
     * Ends a do-while loop in the generated code, with {@code while ((variable += step) != end)}. Use it for a loop
     * with few iterations: unrolling would slow such a loop, and the JIT does not unroll one that tests with
     * {@code !=}.
     */
    public void repeatUntil(int loop, Term variable, int step, Term end) {
        set(variable, variable.plus(step));
        jump(loop, variable, Opcode.IF_ICMPNE, end);
    }

    /**
     * Ends a do-while loop in the generated code. Each iteration clears the lowest set bit of {@code variable}, and the
     * loop stops when none is left.
     */
    public void repeatForEachBit(int loop, Term variable) {
        set(variable, variable.and(variable.plus(-1)));
        jump(loop, variable, Opcode.IF_ICMPNE, number(0));
    }

    /** Loads the generated class and returns an instance of it, or throws if this runtime cannot define classes. */
    @SuppressWarnings("unchecked") // the generated class is always an ObjIntConsumer<Object[]>
    public ObjIntConsumer<Object[]> load() throws ReflectiveOperationException {
        byte[] bytes = file.finish(code, new Bytes().u2(frameCount).add(frames));
        return (ObjIntConsumer<Object[]>) Platform.instantiate(bytes);
    }

    private void jump(int target, Term left, int comparison, Term right) {
        int from = code.add(left.code).add(right.code).size();
        code.u1(comparison).s2(target - from);
    }

    private Term declare(String type, int lanes) {
        int end = slots + (type.equals(Term.LONG) ? 2 : 1);
        if (end > ClassFile.MOST_LOCALS) {
            throw new IllegalArgumentException(
                    "A generated method has only " + ClassFile.MOST_LOCALS + " slots for variables");
        }
        Term variable = new Term(
                file,
                type,
                new Bytes().u1(Opcode.forType(type, Opcode.ILOAD, Opcode.ALOAD)).u1(slots),
                lanes);
        slots = end;
        variables.add(variable);
        return variable;
    }
}
