package isoterra.client.particles;

import static org.assertj.core.api.Assertions.assertThat;

import isoterra.client.scene.Lawn;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParticlesTest {
    private final Particles particles = new Particles();
    private final Bursts bursts = new Bursts(particles);

    @ParameterizedTest
    @ValueSource(doubles = {1 / 240.0, 1 / 30.0, 0.5})
    void nothingPassesThroughAWallOrTheGroundAtAnyFrameRateAndAllOfItGoes(double frameSeconds) {
        bursts.explosion(Lawn.WALL_X - 1.5, Lawn.Y + 0.5, 0);
        bursts.shatter("stone", Lawn.WALL_X - 1, Lawn.Y, 0, 36);
        assertThat(particles.count()).isGreaterThan(100);
        for (double seconds = 0; seconds < 4; seconds += frameSeconds) {
            particles.advance(frameSeconds, Lawn.SUNNY);
            assertThat(alive().filter(it -> it.x >= Lawn.WALL_X || it.y < Lawn.Y))
                    .isEmpty();
        }
        assertThat(particles.count()).isZero();
    }

    @Test
    void crumbsComeToRestOnTheGround() {
        bursts.shatter("stone", 0, Lawn.Y, 0, 200);
        for (int frame = 0; frame < 60; frame++) particles.advance(1 / 60.0, Lawn.SUNNY);
        assertThat(alive()).isNotEmpty().allMatch(it -> it.y < Lawn.Y + 0.15);
    }

    @Test
    void bubblesRiseAndBurstAtTheSurface() {
        bursts.bubble(Lawn.POND_X - 5, Lawn.Y - 1, 0, 0);
        double highest = 0;
        for (; particles.count() > 0; particles.advance(1 / 60.0, Lawn.SUNNY)) highest = particles.get(0).y;
        assertThat(highest).isBetween(Lawn.Y - 0.05, Lawn.Y + 0.05);
    }

    @Test
    void atTheLimitTheNewestStillShow() {
        for (int i = 0; i < 1000; i++) bursts.explosion(0, 30, 0);
        bursts.shatter("glass", 0, 30, 0, 36);
        assertThat(particles.count()).isEqualTo(Particles.LIMIT);
        assertThat(alive().filter(it -> it.item.equals("glass"))).hasSize(36);
    }

    private Stream<Particle> alive() {
        return IntStream.range(0, particles.count()).mapToObj(particles::get);
    }
}
