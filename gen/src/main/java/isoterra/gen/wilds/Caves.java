package isoterra.gen.wilds;

import static isoterra.gen.noise.SeededNoise.*;
import static isoterra.gen.wilds.Biomes.*;
import static isoterra.gen.wilds.Canvases.*;
import static isoterra.gen.wilds.Fields.*;
import static isoterra.gen.wilds.Ground.*;
import static isoterra.gen.wilds.Land.*;
import static isoterra.gen.wilds.Palette.*;

import isoterra.gen.wilds.Canvases.Canvas;
import isoterra.gen.wilds.Land.Column;
import java.util.ArrayList;
import java.util.List;

/** Caverns from 3D noise, and tunnels that worms dig. Both hold lava at the bottom. */
final class Caves {
    static final int CAVE_FLOOR = 4;
    static final int LAVA_LEVEL = 10;
    /** The cavern field is sampled every 4 blocks, in this many layers from the floor up. */
    static final int CAVERN_LAYERS = 15;

    static final int WORM_STEPS = 72;
    /** No part of a tunnel is further than this from its start. */
    static final int WORM_REACH = 122;

    /** One step of a worm: a ball with a flattened floor. */
    record Bore(double x, double y, double z, double radius) {}

    /** Takes the parts of each {@link Bore} in turn. */
    interface BoreSink {
        void add(double x, double y, double z, double radius);
    }

    private Caves() {}

    /** The highest y that a cave may take. It keeps caves from draining water, and from undermining trees and sand. */
    static int caveCeiling(WildsWorld world, int x, int z) {
        Column column = world.column(x, z);
        int alongX =
                Math.min(world.column(x - 1, z).height(), world.column(x + 1, z).height());
        int alongZ =
                Math.min(world.column(x, z - 1).height(), world.column(x, z + 1).height());
        int lowest = Math.min(column.height(), Math.min(alongX, alongZ));
        if (lowest <= SEA_LEVEL + 1 || column.lowland() == DESERT) return lowest - SOIL_DEPTH - 1;
        return column.height() - (int) Math.ceil(Math.max(0, Math.min(SOIL_DEPTH, 30 * (OPEN_GLADE - column.glade()))));
    }

    static void hollow(Canvas canvas, int column, int y) {
        if (y > canvas.ceilings()[column]) return;
        canvas.blocks()[column + 256 * y] = AIR;
        if (y <= LAVA_LEVEL) canvas.fluid()[column + 256 * y] = LAVA_SOURCE;
    }

    /** Positive inside a cavern. */
    static double cavernField(int[] seeds, int x, int y, int z) {
        double halls = perlin3(seeds[CAVERNS], x / 70.0, y / 30.0, z / 70.0);
        double crags = perlin3(seeds[CRAGS], x / 17.0, y / 19.0, z / 17.0);
        return cavernField(halls, crags, y);
    }

    static double cavernField(double halls, double crags, int y) {
        return halls + 0.42 * crags - 0.36 - ramp(y, 36, 64) - (1 - ramp(y, 0, 10));
    }

    /** Fills a lattice of 5 by 5 points a layer, indexed i + 5k + 25j. */
    static void sampleCaverns(Canvas canvas, double[] lattice) {
        int point = 0;
        for (int j = 0; j < CAVERN_LAYERS; j++) {
            for (int z = canvas.north(); z <= canvas.north() + 16; z += 4) {
                for (int x = canvas.west(); x <= canvas.west() + 16; x += 4) {
                    lattice[point++] = cavernField(canvas.world().seeds, x, CAVE_FLOOR + 4 * j, z);
                }
            }
        }
    }

    static double bilinear(double[] lattice, int point, double u, double w) {
        return lerp(w, lerp(u, lattice[point], lattice[point + 1]), lerp(u, lattice[point + 5], lattice[point + 6]));
    }

    /** Hollows the cube of 4 blocks between eight points of the lattice. */
    static void carveCube(Canvas canvas, double[] lattice, int i, int j, int k) {
        int point = i + 5 * k + 25 * j;
        for (int dz = 0; dz < 4; dz++) {
            for (int dx = 0; dx < 4; dx++) {
                double below = bilinear(lattice, point, dx / 4.0, dz / 4.0);
                double above = bilinear(lattice, point + 25, dx / 4.0, dz / 4.0);
                for (int dy = 0; dy < 4; dy++) {
                    if (lerp(dy / 4.0, below, above) > 0)
                        hollow(canvas, 4 * i + dx + 16 * (4 * k + dz), CAVE_FLOOR + 4 * j + dy);
                }
            }
        }
    }

    static List<Bore> traceTunnels(WildsWorld world, int regionX, int regionZ) {
        List<Bore> bores = new ArrayList<>();
        traceTunnels(world, regionX, regionZ, (x, y, z, radius) -> bores.add(new Bore(x, y, z, radius)));
        return bores;
    }

    /** The tunnels that start in a region of 64 by 64 blocks: one at depth, and one from the surface if it has a glade. */
    static void traceTunnels(WildsWorld world, int regionX, int regionZ, BoreSink bores) {
        Dice dice = new Dice(hash(world.seeds[TUNNELS], regionX, 0, regionZ));
        int x = 64 * regionX + dice.between(0, 63);
        int z = 64 * regionZ + dice.between(0, 63);
        Column column = world.column(x, z);
        Bore deep = new Bore(x, dice.between(12, Math.max(12, column.height() - 16)), z, 2 + 1.4 * dice.roll());
        crawl(dice, bores, deep, dice.sway(), 0, dice.sway(), WORM_STEPS);
        if (column.glade() > OPEN_GLADE && column.height() > SEA_LEVEL + 3) {
            crawl(dice, bores, new Bore(x, column.height(), z, 3), dice.sway(), -0.7, dice.sway(), WORM_STEPS);
        }
    }

    /** A worm turns by degrees, swells and narrows, and now and then sends a branch off to one side. */
    static void crawl(Dice dice, BoreSink bores, Bore start, double headingX, double dive, double headingZ, int steps) {
        double x = start.x();
        double y = start.y();
        double z = start.z();
        double radius = start.radius();
        double dx = headingX;
        double dy = dive;
        double dz = headingZ;
        double turn = 0;
        double swell = 0;
        for (int left = steps; left > 0; left--) {
            bores.add(x, y, z, radius);
            turn = 0.8 * turn + 0.17 * dice.sway();
            swell = 0.85 * swell + 0.4 * dice.sway();
            dy = 0.9 * dy + 0.08 * dive + 0.13 * dice.sway();
            double turnedX = dx - turn * dz;
            double turnedZ = dz + turn * dx;
            double length = Math.sqrt(turnedX * turnedX + turnedZ * turnedZ) + 0.000001;
            dx = turnedX / length;
            dz = turnedZ / length;
            x += 1.6 * dx;
            y += 1.2 * dy;
            z += 1.6 * dz;
            radius = Math.max(1.8, Math.min(5, start.radius() + swell));
            if (left > 20 && dice.roll() < 0.022) {
                double side = turn < 0 ? 1 : -1;
                Bore fork = new Bore(x, y, z, 0.8 * start.radius());
                crawl(dice, bores, fork, -side * dz, 0.5 * dice.sway(), side * dx, left - 12);
            }
        }
    }

    static void carveTunnels(Canvas canvas) {
        for (int regionZ = (canvas.north() - WORM_REACH) >> 6;
                regionZ <= (canvas.north() + 15 + WORM_REACH) >> 6;
                regionZ++) {
            for (int regionX = (canvas.west() - WORM_REACH) >> 6;
                    regionX <= (canvas.west() + 15 + WORM_REACH) >> 6;
                    regionX++) {
                for (Bore bore : canvas.world().tunnels(regionX, regionZ)) {
                    if (touches(canvas, bore.x(), bore.z(), bore.radius())) carveBore(canvas, bore);
                }
            }
        }
    }

    static void carveBore(Canvas canvas, Bore bore) {
        double radius = bore.radius();
        int east = Math.min(canvas.west() + 15, (int) Math.floor(bore.x() + radius));
        int south = Math.min(canvas.north() + 15, (int) Math.floor(bore.z() + radius));
        for (int z = Math.max(canvas.north(), (int) Math.ceil(bore.z() - radius)); z <= south; z++) {
            for (int x = Math.max(canvas.west(), (int) Math.ceil(bore.x() - radius)); x <= east; x++) {
                double squared = radius * radius - (x - bore.x()) * (x - bore.x()) - (z - bore.z()) * (z - bore.z());
                if (squared <= 0) continue;
                double half = Math.sqrt(squared);
                int bottom = Math.max(CAVE_FLOOR, (int) Math.ceil(bore.y() - Math.min(half, 0.7 * radius)));
                for (int y = bottom; y <= bore.y() + half; y++) hollow(canvas, cellAt(canvas, x, 0, z), y);
            }
        }
    }
}
