package dev.lifekit.internal.kernel;

/** The JVM instructions that compiled loops use (JVMS chapter 6). */
enum Opcode {
    ICONST_M1(0x02),
    ICONST_0(0x03),
    ICONST_1(0x04),
    LCONST_1(0x0A),
    BIPUSH(0x10),
    ILOAD(0x15),
    LLOAD(0x16),
    ALOAD(0x19),
    LALOAD(0x2F),
    AALOAD(0x32),
    ISTORE(0x36),
    LSTORE(0x37),
    ASTORE(0x3A),
    LASTORE(0x50),
    IADD(0x60),
    LSHL(0x79),
    LUSHR(0x7D),
    LAND(0x7F),
    LOR(0x81),
    LXOR(0x83),
    IINC(0x84),
    I2L(0x85),
    IF_ICMPLT(0xA1),
    RETURN(0xB1),
    GETSTATIC(0xB2),
    INVOKEVIRTUAL(0xB6),
    INVOKESPECIAL(0xB7),
    INVOKESTATIC(0xB8),
    CHECKCAST(0xC0);

    private final byte value;

    Opcode(int value) {
        this.value = (byte) value;
    }

    byte value() {
        return value;
    }
}
