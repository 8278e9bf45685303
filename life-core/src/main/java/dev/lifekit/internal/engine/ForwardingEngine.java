package dev.lifekit.internal.engine;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.Kernel;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.render.Canvas;
import dev.lifekit.internal.space.RowVisitor;
import java.math.BigInteger;
import java.util.Optional;

/** A layer above an engine. It passes on every question about the cells, and leaves edits and steps to its subclass. */
public abstract class ForwardingEngine implements Engine {
    /** The engine that holds the cells now. */
    protected abstract Engine current();

    @Override
    public final Backend backend() {
        return current().backend();
    }

    @Override
    public final Kernel kernel() {
        return current().kernel();
    }

    @Override
    public final String kernelReason() {
        return current().kernelReason();
    }

    @Override
    public final boolean isAlive(long x, long y) {
        return current().isAlive(x, y);
    }

    @Override
    public final void scan(Bounds area, RowVisitor visitor) {
        current().scan(area, visitor);
    }

    @Override
    public BigInteger population() {
        return current().population();
    }

    @Override
    public final Optional<Bounds> bounds() {
        return current().bounds();
    }

    @Override
    public final boolean isInRange() {
        return current().isInRange();
    }

    @Override
    public final Quadtree snapshot() {
        return current().snapshot();
    }

    @Override
    public final void paint(Canvas canvas) {
        current().paint(canvas);
    }

    @Override
    public final long fingerprint() {
        return current().fingerprint();
    }
}
