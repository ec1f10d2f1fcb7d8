package isoterra.client.texture;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class GrainTest {
    @Test
    void aWholeMapHasTheSameBitsAsItsSinglePixels() {
        int size = 96;
        double[] map = Grain.blobMap(7, size, 13, 44);
        for (int i = 0; i < map.length; i++) assertEquals(Grain.blobs(7, i % size, i / size, size, 13, 44), map[i]);
    }
}
