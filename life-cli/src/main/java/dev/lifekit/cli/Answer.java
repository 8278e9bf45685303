package dev.lifekit.cli;

import com.google.gson.JsonObject;
import java.util.function.Supplier;

/**
 * What {@code life identify} says about one pattern. The text and the JSON are suppliers, so that only the one that is
 * printed is computed.
 */
record Answer(Supplier<String> text, Supplier<JsonObject> json) {}
