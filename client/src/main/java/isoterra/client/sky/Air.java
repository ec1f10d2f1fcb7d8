package isoterra.client.sky;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A planet's air: molecules that scatter blue light most (Rayleigh), haze that scatters all light forward (Mie), and
 * ozone, which keeps the zenith blue at dusk. Lengths are in kilometres, and the sun's light outside the air is 1.
 * A {@code rise} is the sine of a direction's angle above the level. Immutable.
 */
final class Air {
    static final double EYE_KM = 0.3;

    private static final double GROUND_KM = 6360;
    private static final double DEPTH_KM = 70;
    private static final Vector3fc RAYLEIGH_PER_KM = new Vector3f(5.8e-3f, 13.56e-3f, 33.1e-3f);
    private static final Vector3fc OZONE_PER_KM = new Vector3f(1.9e-3f, 3.1e-3f, 0.15e-3f);
    private static final float MIE_PER_KM = 3.5e-3f;
    private static final double MIE_FORWARD = 0.76;

    private static final int HEIGHTS = 24;
    private static final int RISES = 96;
    private static final int STEPS = 16;

    /** What is left of sunlight, by height and by the sun's rise, both on square-root scales. */
    private final Vector3f[] sunlight = new Vector3f[HEIGHTS * RISES];

    Air() {
        for (int i = 0; i < sunlight.length; i++) {
            int row = i / RISES;
            double up = row / (HEIGHTS - 1.0);
            double across = 2.0 * (i % RISES) / (RISES - 1) - 1;
            sunlight[i] = new Path(DEPTH_KM * up * up, across * Math.abs(across)).left;
        }
    }

    /** The share of the sun's light that reaches a height. */
    Vector3f sunlightAt(double heightKm, double sunRise, Vector3f destination) {
        double row = Math.sqrt(Math.max(0, Math.min(0.999, heightKm / DEPTH_KM))) * (HEIGHTS - 1);
        double column = (Math.copySign(Math.sqrt(Math.min(0.999, Math.abs(sunRise))), sunRise) + 1) / 2 * (RISES - 1);
        int first = RISES * (int) row + (int) column;
        float up = (float) (row - (int) row);
        float across = (float) (column - (int) column);
        return sunlight[first]
                .mul((1 - up) * (1 - across), destination)
                .fma((1 - up) * across, sunlight[first + 1])
                .fma(up * (1 - across), sunlight[first + RISES])
                .fma(up * across, sunlight[first + RISES + 1]);
    }

    /** A straight line out through the air, cut into steps that lengthen as the air thins. */
    static final class Path {
        /** The share of light that crosses the whole line. */
        final Vector3f left = new Vector3f(1);

        private final double rise;
        private final double startRadiusKm;
        private final double[] distancesKm = new double[STEPS];
        private final double[] radiiKm = new double[STEPS];
        /** What each step scatters, less what is lost on the way back to the start. */
        private final Vector3f[] byMolecules = new Vector3f[STEPS];

        private final Vector3f[] byHaze = new Vector3f[STEPS];

        Path(double heightKm, double rise) {
            this.rise = rise;
            startRadiusKm = GROUND_KM + heightKm;
            double top = GROUND_KM + DEPTH_KM;
            double along = startRadiusKm * rise;
            double lengthKm = Math.sqrt(Math.max(0, top * top - startRadiusKm * startRadiusKm) + along * along) - along;
            for (int step = 0; step < STEPS; step++) {
                double distance = lengthKm * (step + 0.5) * (step + 0.5) / (STEPS * STEPS);
                float stepKm = (float) (lengthKm * (2 * step + 1) / (STEPS * STEPS));
                distancesKm[step] = distance;
                radiiKm[step] = Math.sqrt(startRadiusKm * startRadiusKm + distance * (distance + 2 * along));
                // The air goes on thickening below the ground, which gives the planet a shadow with a soft edge.
                double height = Math.max(-20, radiiKm[step] - GROUND_KM);
                float molecules = (float) Math.exp(-height / 8) * stepKm;
                float haze = MIE_PER_KM * (float) Math.exp(-height / 1.2) * stepKm;
                float ozone = (float) Math.max(0, 1 - Math.abs(height - 25) / 15) * stepKm;
                Vector3f depth = new Vector3f(1.1f * haze + 1e-6f)
                        .fma(molecules, RAYLEIGH_PER_KM)
                        .fma(ozone, OZONE_PER_KM);
                Vector3f passed = new Vector3f().set(Math.exp(-depth.x), Math.exp(-depth.y), Math.exp(-depth.z));
                Vector3f seen = new Vector3f(1).sub(passed).div(depth).mul(left);
                byHaze[step] = seen.mul(haze, new Vector3f());
                byMolecules[step] = seen.mul(molecules).mul(RAYLEIGH_PER_KM);
                left.mul(passed);
            }
        }

        /** The sunlight that is scattered once toward the start, with the sun at an angle of this cosine from the line. */
        Vector3f scattered(Air air, double sunRise, double cosine) {
            float rayleigh = (float) (3 / (16 * Math.PI) * (1 + cosine * cosine));
            double spread = 1 + MIE_FORWARD * (MIE_FORWARD - 2 * cosine);
            float mie = (float) ((1 - MIE_FORWARD * MIE_FORWARD) / (4 * Math.PI * spread * Math.sqrt(spread)));
            Vector3f sum = new Vector3f();
            Vector3f light = new Vector3f();
            Vector3f share = new Vector3f();
            for (int step = 0; step < STEPS; step++) {
                // Further round the planet the sun stands at another height.
                double riseThere = (startRadiusKm * sunRise + distancesKm[step] * cosine) / radiiKm[step];
                air.sunlightAt(radiiKm[step] - GROUND_KM, riseThere, light);
                sum.fma(light, byMolecules[step].mul(rayleigh, share).fma(mie, byHaze[step]));
            }
            return sum;
        }

        double rise() {
            return rise;
        }
    }
}
