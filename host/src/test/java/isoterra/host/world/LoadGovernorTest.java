package isoterra.host.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoadGovernorTest {
    private static final int MAX_CHUNKS = 10_000;

    private final List<String> log = new ArrayList<>();
    private final LoadGovernor governor = new LoadGovernor(8, MAX_CHUNKS, log::add);
    private int lonePlayers = 1;

    private void run(int ticks, int millis) {
        for (int tick = 0; tick < ticks; tick++) {
            int side = 2 * governor.radius() + 1;
            governor.observe(millis * 1_000_000L, lonePlayers * side * side);
        }
    }

    @Test
    void slowTicksShrinkTheLandBeforeTheySlowCreaturesAndCalmUndoesBoth() {
        run(40, 60);
        assertThat(governor.radius()).isLessThan(8);
        assertThat(governor.slowdown()).isEqualTo(1);
        run(400, 60);
        assertThat(governor.radius()).isEqualTo(LoadGovernor.MIN_RADIUS);
        assertThat(governor.slowdown()).isEqualTo(8);
        run(10_000, 30);
        assertThat(governor.slowdown()).isEqualTo(8);
        run(10_000, 5);
        assertThat(governor.radius()).isEqualTo(8);
        assertThat(governor.slowdown()).isEqualTo(1);
        assertThat(log).hasSize(2);
        assertThat(log.get(0)).contains("overloaded");
        assertThat(log.get(1)).contains("full speed again");
    }

    @Test
    void aGentleStartLastsForTheFirstPlayersFirstSecondAndItsSlowTicksDoNotCount() {
        governor.startGently();
        lonePlayers = 0;
        run(100, 1);
        lonePlayers = 1;
        run(19, 60);
        assertThat(governor.radius()).isEqualTo(2);
        run(1, 60);
        run(100, 1);
        assertThat(governor.radius()).isEqualTo(8);
    }

    @Test
    void aFewSlowTicksAmongBusyOnesAreEnough() {
        for (int second = 0; second < 60; second++) {
            run(49, 20);
            run(1, 55);
        }
        assertThat(governor.radius()).isLessThan(8);
    }

    @Test
    void anIdleHostThatOtherProgramsHoldUpShedsNothing() {
        for (int turn = 0; turn < 1_000; turn++) {
            run(2, 1);
            run(3, 200);
        }
        assertThat(governor.radius()).isEqualTo(8);
        assertThat(log).isEmpty();
    }

    @Test
    void theRadiusIsTheWidestThatFitsInMemory() {
        lonePlayers = 100;
        run(5_000, 1);
        assertThat(governor.radius()).isEqualTo(4);
        assertThat(governor.slowdown()).isEqualTo(1);
        assertThat(log).singleElement().asString().contains("short of memory");
        lonePlayers = 10;
        run(5_000, 1);
        assertThat(governor.radius()).isEqualTo(8);
    }
}
