package dev.lifekit.analysis;

import dev.lifekit.Backend;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.objects.Drivers;
import dev.lifekit.internal.objects.Interrupts;
import dev.lifekit.internal.objects.Orbits;
import dev.lifekit.internal.objects.PlaneRule;
import dev.lifekit.internal.objects.Settler;
import dev.lifekit.internal.run.Driver;
import java.math.BigInteger;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/**
 * One call of a soup search. The caller and its helpers each take the next soup until none is left, and helpers post what
 * they find to the caller. So the caller waits only for soups that are under way, never for a task that has not started.
 */
final class SoupRun {
    private static final long NANOS_BETWEEN_REPORTS = 50_000_000;

    private final SoupSearch.Recipe recipe;
    private final PlaneRule rule;
    private final long first;
    private final long count;
    private final AtomicLong taken = new AtomicLong();

    /** Each gives the tally of a soup, or throws what stopped its helper. */
    private final BlockingQueue<Supplier<SoupTally>> posted = new LinkedBlockingQueue<>();

    SoupRun(SoupSearch.Recipe recipe, PlaneRule rule, long first, long count) {
        this.recipe = recipe;
        this.rule = rule;
        this.first = first;
        this.count = count;
    }

    SoupTally run(int threads, Executor executor, LongConsumer progress) {
        try {
            startHelpers(Math.min(threads, count) - 1, executor);
            return collect(progress);
        } finally {
            taken.set(count);
        }
    }

    private void startHelpers(long helpers, Executor executor) {
        try {
            for (long i = 0; i < helpers; i++) {
                executor.execute(this::help);
            }
        } catch (RejectedExecutionException e) {
            // The caller does their share.
        }
    }

    private SoupTally collect(LongConsumer progress) {
        Orbits orbits = new Orbits(rule);
        SoupTally total = new SoupTally();
        long lastReport = System.nanoTime();
        while (total.soups() < count) {
            Interrupts.check();
            if (!posted.isEmpty() || !searchNext(orbits, total)) {
                total.addAll(awaitPost());
            }
            if (System.nanoTime() - lastReport >= NANOS_BETWEEN_REPORTS) {
                progress.accept(total.soups());
                lastReport = System.nanoTime();
            }
        }
        return total;
    }

    private SoupTally awaitPost() {
        try {
            return posted.take().get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Interrupts.exception();
        }
    }

    private void help() {
        try {
            Orbits orbits = new Orbits(rule);
            while (true) {
                SoupTally tally = new SoupTally();
                if (!searchNext(orbits, tally)) {
                    return;
                }
                posted.add(() -> tally);
            }
        } catch (RuntimeException | Error e) {
            posted.add(() -> {
                throw e;
            });
        }
    }

    /** Adds the next soup to a tally, unless all are taken. */
    private boolean searchNext(Orbits orbits, SoupTally tally) {
        long place = taken.getAndUpdate(soups -> soups < count ? soups + 1 : soups);
        if (place == count) {
            return false;
        }
        long index = first + place;
        Driver universe = Drivers.onPlane(rule.dynamics(), Backend.BIT_PARALLEL);
        universe.restore(Internals.layersOf(recipe.soup(index)), BigInteger.ZERO);
        new Settler(universe, orbits, recipe.limit().limits())
                .settle()
                .ifPresentOrElse(ash -> tally.addSettled(index, ash, orbits), () -> tally.addUnsettled(index));
        return true;
    }
}
