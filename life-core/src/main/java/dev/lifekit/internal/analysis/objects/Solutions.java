package dev.lifekit.internal.analysis.objects;

/**
 * A range of integers, from {@code least} to {@code most} inclusive, that solve some inequalities. If there is no upper
 * bound, {@code most} is {@code Long.MAX_VALUE}.
 */
public record Solutions(long least, long most) {
    static final Solutions NONE = new Solutions(0, -1);

    boolean isEmpty() {
        return least > most;
    }
}
