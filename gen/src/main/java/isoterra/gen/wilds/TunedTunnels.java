package isoterra.gen.wilds;

import static isoterra.gen.wilds.Caves.WORM_REACH;

import isoterra.gen.wilds.Canvases.Canvas;
import isoterra.gen.wilds.Caves.Bore;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The tunnels of {@link Caves} for the tuned path. It passes over the regions and the stretches of tunnel that are far off. */
final class TunedTunnels {
    private static final int BORES_TO_A_STRETCH = 12;

    /** The regions are kept in a square that wraps round, with this many along a side. */
    private static final int SIDE = 16;

    /** One region's bores, in arrays that the next region in its place takes over. */
    private static final class Region implements Caves.BoreSink {
        int regionX;
        int regionZ;
        int count;

        /** The x, y, z and radius of each. */
        double[] bores = new double[4 * 16 * BORES_TO_A_STRETCH];

        /** The blocks that hold them all, and then those that hold each stretch: west, north, east and south. */
        int[] bounds = new int[4 * 17];

        @Override
        public void add(double x, double y, double z, double radius) {
            if (4 * count == bores.length) {
                bores = Arrays.copyOf(bores, 2 * bores.length);
                bounds = Arrays.copyOf(bounds, 2 * bounds.length);
            }
            bores[4 * count] = x;
            bores[4 * count + 1] = y;
            bores[4 * count + 2] = z;
            bores[4 * count + 3] = radius;
            hold(0, count == 0, (int) x, (int) z, (int) radius + 1);
            hold(1 + count / BORES_TO_A_STRETCH, count % BORES_TO_A_STRETCH == 0, (int) x, (int) z, (int) radius + 1);
            count++;
        }

        private void hold(int box, boolean first, int x, int z, int reach) {
            int at = 4 * box;
            bounds[at] = first ? x - reach : Math.min(bounds[at], x - reach);
            bounds[at + 1] = first ? z - reach : Math.min(bounds[at + 1], z - reach);
            bounds[at + 2] = first ? x + reach : Math.max(bounds[at + 2], x + reach);
            bounds[at + 3] = first ? z + reach : Math.max(bounds[at + 3], z + reach);
        }

        boolean meets(int box, Canvas canvas) {
            int at = 4 * box;
            return (canvas.west() + 15 - bounds[at]
                            | canvas.north() + 15 - bounds[at + 1]
                            | bounds[at + 2] - canvas.west()
                            | bounds[at + 3] - canvas.north())
                    >= 0;
        }
    }

    private final WildsWorld world;
    private final @Nullable Region[] regions = new Region[SIDE * SIDE];

    TunedTunnels(WildsWorld world) {
        this.world = world;
    }

    void find(Canvas canvas, Hollows hollows) {
        for (int k = (canvas.north() - WORM_REACH) >> 6; k <= (canvas.north() + 15 + WORM_REACH) >> 6; k++) {
            for (int i = (canvas.west() - WORM_REACH) >> 6; i <= (canvas.west() + 15 + WORM_REACH) >> 6; i++) {
                Region region = region(i, k);
                if (region.meets(0, canvas)) add(canvas, region, hollows);
            }
        }
    }

    private Region region(int regionX, int regionZ) {
        int slot = (regionX & (SIDE - 1)) + SIDE * (regionZ & (SIDE - 1));
        Region region = regions[slot];
        if (region != null && region.regionX == regionX && region.regionZ == regionZ) return region;
        if (region == null) region = new Region();
        regions[slot] = region;
        region.regionX = regionX;
        region.regionZ = regionZ;
        region.count = 0;
        Caves.traceTunnels(world, regionX, regionZ, region);
        return region;
    }

    private static void add(Canvas canvas, Region region, Hollows hollows) {
        double[] bores = region.bores;
        for (int first = 0; first < region.count; first += BORES_TO_A_STRETCH) {
            if (!region.meets(1 + first / BORES_TO_A_STRETCH, canvas)) continue;
            for (int at = 4 * first; at < 4 * Math.min(region.count, first + BORES_TO_A_STRETCH); at += 4) {
                if (Canvases.touches(canvas, bores[at], bores[at + 2], bores[at + 3]))
                    add(canvas, new Bore(bores[at], bores[at + 1], bores[at + 2], bores[at + 3]), hollows);
            }
        }
    }

    private static void add(Canvas canvas, Bore bore, Hollows hollows) {
        double radius = bore.radius();
        int west = Math.max(canvas.west(), (int) Math.ceil(bore.x() - radius));
        int east = Math.min(canvas.west() + 15, (int) Math.floor(bore.x() + radius));
        int south = Math.min(canvas.north() + 15, (int) Math.floor(bore.z() + radius));
        int floor = Math.max(Caves.CAVE_FLOOR, (int) Math.ceil(bore.y() - 0.7 * radius));
        for (int z = Math.max(canvas.north(), (int) Math.ceil(bore.z() - radius)); z <= south; z++) {
            double alongZ = (z - bore.z()) * (z - bore.z());
            int row = 16 * (z - canvas.north()) - canvas.west();
            for (int x = west; x <= east; x++) {
                double squared = radius * radius - (x - bore.x()) * (x - bore.x()) - alongZ;
                if (squared <= 0) continue;
                double half = Math.sqrt(squared);
                hollows.add(row + x, Math.max(floor, (int) Math.ceil(bore.y() - half)), (int) (bore.y() + half));
            }
        }
    }
}
