package dev.lifekit.analysis;

import dev.lifekit.internal.analysis.objects.Limits;
import dev.lifekit.internal.analysis.objects.Orbits;
import org.jspecify.annotations.Nullable;

/** How far a search goes before it answers "undecided". */
public final class SearchLimit {
    /** A limit that can end a search. Later releases may add more. */
    public enum Kind {
        /** The limit in {@link SearchLimit#generations()}. */
        GENERATIONS,

        /** The limit in {@link SearchLimit#population()}. */
        POPULATION
    }

    /**
     * The default limits: 100,000 generations, a population of 100,000, and 2<sup>22</sup> cells in all the phases of
     * one object.
     */
    public static final SearchLimit DEFAULT = new SearchLimit(new Limits(100_000, 100_000, Orbits.MAX_CELLS));

    private static final long MAX_GENERATIONS = 1_000_000_000;
    private static final long MAX_POPULATION = 100_000_000;
    private static final long MAX_PHASE_CELLS = 1_000_000_000;

    private final Limits limits;

    private SearchLimit(Limits limits) {
        this.limits = limits;
    }

    /**
     * Returns a copy of this limit with a different number of generations.
     *
     * @throws IllegalArgumentException if the number is not from 1 to 1,000,000,000
     */
    public SearchLimit withGenerations(long generations) {
        return new SearchLimit(
                new Limits(checked(generations, MAX_GENERATIONS, "generations"), population(), phaseCells()));
    }

    /**
     * Returns a copy of this limit with a different population.
     *
     * @throws IllegalArgumentException if the population is not from 1 to 100,000,000
     */
    public SearchLimit withPopulation(long population) {
        return new SearchLimit(new Limits(generations(), checked(population, MAX_POPULATION, "cells"), phaseCells()));
    }

    /**
     * Returns a copy of this limit with a different value of {@link #phaseCells()}.
     *
     * @throws IllegalArgumentException if the number is not from 1 to 1,000,000,000
     */
    public SearchLimit withPhaseCells(long cells) {
        return new SearchLimit(new Limits(generations(), population(), checked(cells, MAX_PHASE_CELLS, "cells")));
    }

    /** Returns how many generations a pattern is given to settle, or to begin its cycle. */
    public long generations() {
        return limits.generations();
    }

    /**
     * Returns the population above which a search gives up, so that little time is spent on a pattern that explodes.
     * The population is checked every few generations. This limit does not apply to a finite board.
     */
    public long population() {
        return limits.population();
    }

    /**
     * Returns the limit on the size of one object, measured as the sum of the populations of all its phases. Each of
     * those cells takes 8 bytes. An object over the limit gets no apgcode and no {@link Figures}, and cannot be part of
     * an {@link Ash}. If it is a gun, puffer or rake, its growth cannot be proved.
     *
     * <p>A {@link Cycle} also gets no apgcode if its width or height is over {@code max(100_000, phaseCells() / 50)}.
     */
    public long phaseCells() {
        return limits.phaseCells();
    }

    Limits limits() {
        return limits;
    }

    private static long checked(long value, long most, String unit) {
        if (value < 1 || value > most) {
            throw new IllegalArgumentException("A search limit is from 1 to " + most + " " + unit + ", not " + value);
        }
        return value;
    }

    @Override
    @SuppressWarnings("exports") // javac warns because this public API uses @Nullable, from an optional module
    public boolean equals(@Nullable Object other) {
        return other instanceof SearchLimit that && limits.equals(that.limits);
    }

    @Override
    public int hashCode() {
        return limits.hashCode();
    }

    /** Returns text such as {@code 100000 generations or 100000 cells}. The wording may change. */
    @Override
    public String toString() {
        return generations() + " generations or " + population() + " cells";
    }
}
