package dev.lifekit.internal.kernel;

/**
 * An expression in generated code: an int, a long, an array or a vector of longs. Operators work alike on numbers and on
 * each lane of a vector. The incubating Vector API is named only in these strings, so nothing needs it to compile or load.
 */
public final class Term {
    static final String INT = "I";
    static final String LONG = "J";

    private static final String API = "jdk/incubator/vector/";
    private static final String OPERATORS = API + "VectorOperators";
    static final String VECTOR = "L" + API + "LongVector;";
    static final String SPECIES = "L" + API + "VectorSpecies;";

    private final ClassFile file;

    /** The JVM's descriptor of the value. */
    final String type;

    /** The instructions that push it. */
    final Bytes code;

    Term(ClassFile file, String type, Bytes code) {
        this.file = file;
        this.type = type;
        this.code = code;
    }

    /** A long, or an int that fits in a short. */
    static Term constant(ClassFile file, String type, long value) {
        return type.equals(INT)
                ? new Term(file, INT, new Bytes().u1(Opcode.SIPUSH).u2((int) value))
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

    /** Zeros come in from the left. */
    public Term shiftedRight(int places) {
        return shift(Opcode.IUSHR, "LSHR", constant(file, INT, places));
    }

    /** The element of this array. */
    public Term at(Term index) {
        String element = type.substring(1);
        return new Term(file, element, followedBy(index).u1(Opcode.forType(element, Opcode.IALOAD, Opcode.AALOAD)));
    }

    /** The elements of this array of longs from an index on, as a vector of a species. */
    public Term vectorAt(Term index, Term species) {
        Bytes arguments = species.followedBy(this).add(index.code);
        return call(arguments, Opcode.INVOKESTATIC, VECTOR, "fromArray", SPECIES + "[JI", VECTOR);
    }

    /** The vector of this species whose lanes are all 0. */
    public Term zeros() {
        return call(code, Opcode.INVOKESTATIC, VECTOR, "zero", SPECIES, VECTOR);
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
        return type.equals(VECTOR) ? lanewise(operator(name, "Associative"), other) : scalar(opcode, other);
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
        return call(followedBy(operator).add(other.code), Opcode.INVOKEVIRTUAL, VECTOR, "lanewise", parameters, VECTOR);
    }

    private Term operator(String name, String kind) {
        return staticField(file, OPERATORS, name, "L" + OPERATORS + "$" + kind + ";");
    }

    static Term staticField(ClassFile file, String owner, String name, String type) {
        return new Term(file, type, new Bytes().u1(Opcode.GETSTATIC).u2(file.field(owner, name, type)));
    }

    private Term call(Bytes arguments, int opcode, String owner, String name, String parameters, String result) {
        int method = file.method(owner, name, "(" + parameters + ")" + result);
        return new Term(file, result, new Bytes().add(arguments).u1(opcode).u2(method));
    }

    private Bytes followedBy(Term other) {
        return new Bytes().add(code).add(other.code);
    }
}
