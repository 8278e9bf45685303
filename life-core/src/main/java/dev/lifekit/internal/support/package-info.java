/**
 * Utilities that all other packages may use: the memory budget, stopping long work, the services that differ between
 * Java runtimes, primitive collections, hashing, and matching names and cell symbols in text.
 */
@NullMarked
package dev.lifekit.internal.support;

import org.jspecify.annotations.NullMarked;
