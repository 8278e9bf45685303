package dev.lifekit.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RefereeTest {
    @Test
    void aLargeSharedPatternOutlastsAFewSlowFramesButNotMany() {
        Referee referee = new Referee();
        referee.assume(7e6);
        slowFrames(referee, 4);
        assertThat(referee.hashLifeHasLost(1)).isFalse();
        slowFrames(referee, 20);
        assertThat(referee.hashLifeHasLost(1)).isTrue();
    }

    private static void slowFrames(Referee referee, int frames) {
        for (int i = 0; i < frames; i++) {
            referee.hashLifeRan(300_000_000, 1);
        }
    }
}
