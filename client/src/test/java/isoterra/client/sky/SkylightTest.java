package isoterra.client.sky;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SkylightTest {
    private static final int ZENITH = SkyTable.ROWS - 1;
    private static final int LOW = 6;
    private static final int AWAY = SkyTable.COLUMNS - 1;

    private final Skylight light = new Skylight();

    @Test
    void theZenithPassesWhatTheThicknessOfTheAirPredicts() {
        // Each coefficient times its layer's thickness above the eye: 8 km, 1.2 km, and 15 km of ozone.
        double molecules = 8 * Math.exp(-Air.EYE_KM / 8);
        double haze = 1.1 * 3.5e-3 * 1.2 * Math.exp(-Air.EYE_KM / 1.2);
        Vector3f left = new Air().sunlightAt(Air.EYE_KM, 1, new Vector3f());
        assertEquals(Math.exp(-5.8e-3 * molecules - haze - 1.9e-3 * 15), left.x, 0.005);
        assertEquals(Math.exp(-33.1e-3 * molecules - haze - 0.15e-3 * 15), left.z, 0.005);
    }

    @Test
    void theDaysSkyIsBlueAndPalesTowardTheHorizon() {
        light.set(0.7f);
        assertTrue(sky(ZENITH, AWAY).z > 2.5 * sky(ZENITH, AWAY).x);
        assertTrue(sky(0, AWAY).z / sky(0, AWAY).x < 0.5 * sky(ZENITH, AWAY).z / sky(ZENITH, AWAY).x);
        assertTrue(light.key.z > 0.7 * light.key.x);
    }

    @Test
    void theSettingSunIsRedAndTheSkyGlowsTowardIt() {
        light.set(0.025f);
        assertTrue(light.key.x > 8 * light.key.z);
        assertTrue(sky(LOW, 0).x > 3 * sky(LOW, 0).z);
        assertTrue(sky(LOW, 0).x > 2 * sky(LOW, SkyTable.COLUMNS * 2 / 3).x);
        assertTrue(light.toward.x > light.away.x);
    }

    @Test
    void theKeyLightIsOutAsSunAndMoonChangePlaces() {
        for (float rise : new float[] {-1e-4f, 0, 1e-4f}) {
            light.set(rise);
            assertEquals(0, light.key.length(), 1e-3);
        }
    }

    @Test
    void lightNeverJumpsAndNoHourIsTooDarkToPlay() {
        float noon = onTheGround(0.94f);
        float before = noon;
        for (int step = 940; step >= -940; step--) {
            float now = onTheGround(step / 1000f);
            assertEquals(before, now, 0.04 * before, "at a rise of " + step / 1000f);
            assertTrue(now > noon / 14, now + " at a rise of " + step / 1000f);
            before = now;
        }
        assertTrue(before < noon / 4);
    }

    private float onTheGround(float sunRise) {
        light.set(sunRise);
        return light.above.y + light.key.y * Math.abs(sunRise);
    }

    private Vector3f sky(int row, int column) {
        int at = 3 * (row * SkyTable.COLUMNS + column);
        return new Vector3f(light.sky[at], light.sky[at + 1], light.sky[at + 2]);
    }
}
