package isoterra.client.render.device;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import org.junit.jupiter.api.Test;

class MipmapsTest {
    @Test
    void eachChannelIsTheRoundedMeanOfItsFourTexels() {
        int[] texels = {0xFF000001, 0xFF040001, 0xFF08FF01, 0xFF0C0000};
        assertArrayEquals(new int[] {0xFF064001}, Mipmaps.halve(texels, 2));
    }

    @Test
    void eachSquareKeepsItsPlace() {
        int[] texels = {4, 4, 8, 8, 4, 4, 8, 8, 0, 0, 1, 2, 0, 4, 3, 6};
        assertArrayEquals(new int[] {4, 8, 1, 3}, Mipmaps.halve(texels, 4));
    }
}
