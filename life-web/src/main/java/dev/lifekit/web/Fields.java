package dev.lifekit.web;

import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Builds a plain JavaScript object, which a worker can post to its page. */
final class Fields {
    private final JSMapLike<JSObject> object = JSObjects.create();

    Fields put(String name, String value) {
        object.set(name, JSString.valueOf(value));
        return this;
    }

    Fields put(String name, int value) {
        object.set(name, JSNumber.valueOf(value));
        return this;
    }

    Fields put(String name, boolean value) {
        object.set(name, JSBoolean.valueOf(value));
        return this;
    }

    JSObject toObject() {
        return object;
    }
}
