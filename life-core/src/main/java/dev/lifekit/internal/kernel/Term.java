package dev.lifekit.internal.kernel;

/**
 * An expression in generated code: an int, a long, an array or a vector of longs. Operators work alike on numbers and
 * on each lane of a vector. The incubating Vector API is named only in strings, so nothing needs it to compile or load.
 */
public final class Term {
    static final String INT = "I";
    static final String LONG = "J";

    private static final String API = "jdk/incubator/vector/";
    private static final String OPERATORS = API + "VectorOperators";
    static final String VECTOR = "L" + API + "LongVector;";
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final String SPECIES = "L" + API + "VectorSpecies;";

    private final ClassFile file;

    /** The JVM's descriptor of the value's type, such as "J" for a long. */
    final String type;

    /** The instructions that push the value on the operand stack. */
    final Bytes code;

    /** The number of longs in the value if it is a vector, and otherwise 0. */
    final int lanes;

    Term(ClassFile file, String type, Bytes code) {
        this(file, type, code, 0);
    }

    Term(ClassFile file, String type, Bytes code, int lanes) {
        this.file = file;
        this.type = type;
        this.code = code;
        this.lanes = lanes;
    }

    /** Returns an expression for a constant, which may be any long, or an int that fits in a short. */
    static Term constant(ClassFile file, String type, long value) {
        return type.equals(INT)
                ? new Term(file, INT, new Bytes().u1(Opcode.SIPUSH).s2(value))
                : new Term(file, LONG, new Bytes().u1(Opcode.LDC2_W).u2(file.constant(value)));
    }

    public Term and(Term other) {
        return apply(Opcode.IAND, "AND", other);
    }

    public Term and(long mask) {
        return and(constant(file, type, mask));
    }

    public Term or(Term other) {
        return apply(Opcode.IOR, "OR", other);
    }

    public Term xor(Term other) {
        return apply(Opcode.IXOR, "XOR", other);
    }

    public Term not() {
        return xor(constant(file, type, -1));
    }

    public Term plus(Term other) {
        return apply(Opcode.IADD, "ADD", other);
    }

    public Term plus(long amount) {
        return plus(constant(file, type, amount));
    }

    public Term shiftedLeft(Term places) {
        return shift(Opcode.ISHL, "LSHL", places);
    }

    public Term shiftedLeft(int places) {
        return shiftedLeft(constant(file, INT, places));
    }

    /** An unsigned shift, like Java's {@code >>>}. */
    public Term shiftedRight(int places) {
        return shift(Opcode.IUSHR, "LSHR", constant(file, INT, places));
    }

    public Term at(Term index) {
        String element = type.substring(1);
        return new Term(file, element, followedBy(index).u1(Opcode.forType(element, Opcode.IALOAD, Opcode.AALOAD)));
    }

    /** A vector of {@code count} elements of this array of longs, starting at an index. */
    public Term vectorAt(Term index, int count) {
        Bytes arguments = species(count).followedBy(this).add(index.code);
        return call(arguments, Opcode.INVOKESTATIC, VECTOR, "fromArray", SPECIES + "[JI", VECTOR)
                .asVectorOf(count);
    }

    /** A vector of {@code count} lanes, each of which holds this long. */
    public Term inEachOf(int count) {
        return call(species(count).followedBy(this), Opcode.INVOKESTATIC, VECTOR, "broadcast", SPECIES + LONG, VECTOR)
                .asVectorOf(count);
    }

    /** The bits that are set in any lane of this vector. */
    public Term unionOfLanes() {
        Term or = operator("OR", "Associative");
        return call(followedBy(or), Opcode.INVOKEVIRTUAL, VECTOR, "reduceLanes", or.type, LONG);
    }

    /** Calls a method of {@code Integer} on this int, such as {@code bitCount}. */
    public Term counted(String method) {
        return call(code, Opcode.INVOKESTATIC, "java/lang/Integer", method, INT, INT);
    }

    Term cast(String narrower) {
        return new Term(
                file, narrower, new Bytes().add(code).u1(Opcode.CHECKCAST).u2(file.type(narrower)));
    }

    /** The instructions that store this long or vector in an array. */
    Bytes storedIn(Term array, Term index) {
        return type.equals(VECTOR)
                ? call(followedBy(array).add(index.code), Opcode.INVOKEVIRTUAL, VECTOR, "intoArray", "[JI", "V").code
                : array.followedBy(index).add(code).u1(Opcode.LASTORE);
    }

    private Term apply(int opcode, String name, Term other) {
        return type.equals(VECTOR)
                ? lanewise(operator(name, "Associative"), other.type.equals(VECTOR) ? other : other.inEachOf(lanes))
                : scalar(opcode, other);
    }

    private Term shift(int opcode, String name, Term places) {
        return type.equals(VECTOR)
                ? lanewise(
                        operator(name, "Binary"),
                        new Term(file, LONG, new Bytes().add(places.code).u1(Opcode.I2L)))
                : scalar(opcode, places);
    }

    private Term scalar(int opcode, Term other) {
        return new Term(file, type, followedBy(other).u1(type.equals(INT) ? opcode : opcode + 1));
    }

    private Term lanewise(Term operator, Term other) {
        String parameters = "L" + OPERATORS + "$Binary;" + (other.type.equals(VECTOR) ? "L" + API + "Vector;" : LONG);
        return call(followedBy(operator).add(other.code), Opcode.INVOKEVIRTUAL, VECTOR, "lanewise", parameters, VECTOR)
                .asVectorOf(lanes);
    }

    /**
     * Casts a vector to its exact class, which depends on the number of lanes and is not public. Without the cast, JDK
     * 17's JIT guesses the class from the calls that the Vector API has had so far. If any code in the JVM has used
     * another width, the guess fails and every vector is allocated on the heap.
     */
    private Term asVectorOf(int count) {
        Bytes exactClass = species(count)
                .code
                .u1(Opcode.INVOKEINTERFACE)
                .u2(file.interfaceMethod(SPECIES, "vectorType", "()Ljava/lang/Class;"))
                .u1(1) // the argument count for invokeinterface: only the receiver
                .u1(0);
        Term checked = call(exactClass.add(code), Opcode.INVOKEVIRTUAL, "java/lang/Class", "cast", OBJECT, OBJECT);
        return new Term(file, VECTOR, checked.cast(VECTOR).code, count);
    }

    private Term species(int count) {
        return staticField(VECTOR, "SPECIES_" + count * Long.SIZE, SPECIES);
    }

    private Term operator(String name, String kind) {
        return staticField(OPERATORS, name, "L" + OPERATORS + "$" + kind + ";");
    }

    private Term staticField(String owner, String name, String descriptor) {
        return new Term(file, descriptor, new Bytes().u1(Opcode.GETSTATIC).u2(file.field(owner, name, descriptor)));
    }

    private Term call(Bytes arguments, int opcode, String owner, String name, String parameters, String result) {
        int method = file.method(owner, name, "(" + parameters + ")" + result);
        return new Term(file, result, new Bytes().add(arguments).u1(opcode).u2(method));
    }

    private Bytes followedBy(Term other) {
        return new Bytes().add(code).add(other.code);
    }
}
