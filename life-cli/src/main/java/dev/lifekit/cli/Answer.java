package dev.lifekit.cli;

import com.google.gson.JsonObject;
import java.util.function.Supplier;

/** What {@code life identify} says about one pattern. Only the form that is printed is made. */
record Answer(Supplier<String> text, Supplier<JsonObject> json) {}
