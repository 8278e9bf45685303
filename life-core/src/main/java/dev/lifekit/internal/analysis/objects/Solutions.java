package dev.lifekit.internal.analysis.objects;

/**
 * The whole numbers from {@code least} to {@code most}. If they have no end, {@code most} is {@code Long.MAX_VALUE}.
 */
public record Solutions(long least, long most) {
    static final Solutions NONE = new Solutions(0, -1);

    boolean isEmpty() {
        return least > most;
    }
}
