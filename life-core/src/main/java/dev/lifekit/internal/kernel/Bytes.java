package dev.lifekit.internal.kernel;

import java.io.ByteArrayOutputStream;

/** A part of a class file under construction. Numbers are written with their high byte first. */
final class Bytes {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    Bytes u1(int value) {
        bytes.write(value);
        return this;
    }

    Bytes u2(int value) {
        return u1(value >> 8).u1(value);
    }

    Bytes u4(int value) {
        return u2(value >> 16).u2(value);
    }

    Bytes add(Bytes more) {
        bytes.write(more.toArray(), 0, more.size());
        return this;
    }

    int size() {
        return bytes.size();
    }

    byte[] toArray() {
        return bytes.toByteArray();
    }
}
