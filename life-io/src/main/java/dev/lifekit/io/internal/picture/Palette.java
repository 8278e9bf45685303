package dev.lifekit.io.internal.picture;

import java.util.OptionalInt;

/** The colours of a picture, each as 0xRRGGBB. Without one for the grid there are no lines. */
public record Palette(int live, int dead, OptionalInt grid) {}
