package dev.lifekit.analysis;

import dev.lifekit.internal.objects.Limits;
import org.jspecify.annotations.Nullable;

/** How far a search goes before it answers "undecided". */
public final class SearchLimit {
    /** 100,000 generations and 100,000 cells. */
    public static final SearchLimit DEFAULT = new SearchLimit(100_000, 100_000);

    private static final long MAX_GENERATIONS = 1_000_000_000;
    private static final long MAX_POPULATION = 100_000_000;

    private final long generations;
    private final long population;

    private SearchLimit(long generations, long population) {
        this.generations = generations;
        this.population = population;
    }

    /**
     * Returns this limit with another number of generations.
     *
     * @throws IllegalArgumentException if it is not from 1 to 1,000,000,000
     */
    public SearchLimit withGenerations(long generations) {
        return new SearchLimit(checked(generations, MAX_GENERATIONS, "generations"), population);
    }

    /**
     * Returns this limit with another population.
     *
     * @throws IllegalArgumentException if it is not from 1 to 100,000,000
     */
    public SearchLimit withPopulation(long population) {
        return new SearchLimit(generations, checked(population, MAX_POPULATION, "cells"));
    }

    /** Returns how many generations a pattern is given to settle, or to begin its cycle. */
    public long generations() {
        return generations;
    }

    /**
     * Returns the population above which a search gives up, so that an explosion ends it early. It is checked every few
     * generations, and not on a finite board.
     */
    public long population() {
        return population;
    }

    Limits limits() {
        return new Limits(generations, population);
    }

    private static long checked(long value, long most, String unit) {
        if (value < 1 || value > most) {
            throw new IllegalArgumentException("A search limit is from 1 to " + most + " " + unit + ", not " + value);
        }
        return value;
    }

    @Override
    @SuppressWarnings("exports") // JSpecify is not required transitively
    public boolean equals(@Nullable Object other) {
        return other instanceof SearchLimit that && generations == that.generations && population == that.population;
    }

    @Override
    public int hashCode() {
        return 31 * Long.hashCode(generations) + Long.hashCode(population);
    }

    /** Returns text such as {@code 100000 generations or 100000 cells}. The wording may change. */
    @Override
    public String toString() {
        return generations + " generations or " + population + " cells";
    }
}
