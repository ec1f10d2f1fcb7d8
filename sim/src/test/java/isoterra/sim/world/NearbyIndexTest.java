package isoterra.sim.world;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class NearbyIndexTest {
    @Test
    void aThingIsFoundFromEverywhereWithinReachInTheOrderOfAdding() {
        for (double at = -300; at < 300; at += 0.75) {
            NearbyIndex<String> index = new NearbyIndex<>(80, 1);
            index.add(at, -at, "first");
            index.add(at + 1000, -at, "far");
            index.add(at, -at, "second");
            for (int dx = -80; dx <= 80; dx += 40) {
                for (int dz = -80; dz <= 80; dz += 40) {
                    assertEquals(List.of("first", "second"), index.around(at + dx, -at + dz));
                }
            }
        }
    }
}
