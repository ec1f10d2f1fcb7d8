package isoterra.sim.fluid;

import isoterra.sim.block.Blocks;
import isoterra.sim.block.Cell;
import isoterra.sim.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Craft Survival's fluid as its rules read, hash table and all. It shares no code with the product. */
final class PlainCraftFluid {
    record At(int x, int y, int z) {
        At plus(At step) {
            return new At(x + step.x, y + step.y, z + step.z);
        }

        At minus(At step) {
            return new At(x - step.x, y - step.y, z - step.z);
        }
    }

    private static final At UP = new At(0, 1, 0);
    private static final List<At> SIDES = List.of(new At(1, 0, 0), new At(-1, 0, 0), new At(0, 0, 1), new At(0, 0, -1));
    private static final List<At> SIX =
            List.of(SIDES.get(0), SIDES.get(1), UP, new At(0, -1, 0), SIDES.get(2), SIDES.get(3));

    private final World world;
    private final Map<At, List<At>> directions = new HashMap<>();
    private At[] table = new At[1024];
    private int held;

    PlainCraftFluid(World world) {
        this.world = world;
    }

    int held() {
        return held;
    }

    void edit(At c, int cell) {
        world.set(c.x, c.y, c.z, cell);
        wake(c);
    }

    void step() {
        At[] taken = table;
        table = new At[1024];
        held = 0;
        for (At c : taken) {
            if (c != null && c.y >= 0 && c.y < world.height()) visit(c);
        }
        directions.clear();
    }

    private void visit(At c) {
        At above = c.plus(UP);
        if (!air(c)) {
            if (fluid(c) != 0) edit(c, Cell.of(world.state(c.x, c.y, c.z)));
        } else if ((water(c) > 0 && lava(above) > 0)
                || (lava(c) > 0 && (water(above) > 0 || SIDES.stream().anyMatch(s -> water(c.plus(s)) > 0)))) {
            world.set(c.x, c.y, c.z, Cell.of(Blocks.COBBLESTONE));
            for (At step : SIX) wake(c.plus(step));
        } else if (fluid(c) != 9 && fluid(c) != 19) {
            int w = 8;
            int l = lava(above) > 0 ? 8 : 0;
            if (water(above) == 0) {
                w = 0;
                for (At step : SIDES) {
                    At n = c.minus(step);
                    if (spreads(n, 9)
                            && directions.computeIfAbsent(n, this::directionsOf).contains(step)) {
                        w = Math.max(w, water(n) - 1);
                    }
                }
            }
            if (w > 0 && SIDES.stream().filter(s -> isSource(c.plus(s), 9)).count() >= 2) w = 9;
            for (At step : SIDES) {
                if (spreads(c.plus(step), 19)) l = Math.max(l, lava(c.plus(step)) - 2);
            }
            int next = w > 0 ? w : l > 0 ? 10 + l : 0;
            if (next != fluid(c)) edit(c, next);
        }
    }

    private List<At> directionsOf(At n) {
        int[] distances =
                SIDES.stream().mapToInt(step -> distance(n.plus(step))).toArray();
        int least = Arrays.stream(distances).min().orElseThrow();
        return SIDES.stream()
                .filter(step -> distances[SIDES.indexOf(step)] == least)
                .toList();
    }

    private int distance(At start) {
        Set<At> seen = new HashSet<>(List.of(start));
        List<At> ring = List.of(start);
        for (int distance = 1; distance <= 5; distance++) {
            List<At> next = new ArrayList<>();
            for (At c : ring) {
                if (!air(c)) continue;
                if (air(c.minus(UP)) && water(c.minus(UP)) < 8) return distance;
                for (At step : SIDES) {
                    if (distance < 5 && seen.add(c.plus(step))) next.add(c.plus(step));
                }
            }
            ring = next;
        }
        return Integer.MAX_VALUE;
    }

    private void wake(At c) {
        add(c);
        for (At step : SIX) add(c.plus(step));
    }

    private void add(At c) {
        if ((held + 1) * 4 >= table.length * 3) {
            At[] old = table;
            table = new At[old.length * 2];
            held = 0;
            for (At kept : old) {
                if (kept != null) insert(kept);
            }
        }
        insert(c);
    }

    private void insert(At c) {
        long key = (c.x + (1L << 20)) << 43 | (c.z + (1L << 20)) << 22 | (c.y + 64L) << 15;
        int slot = (int) Long.remainderUnsigned(fold(fold(key) * 0xFF51AFD7ED558CCDL), table.length);
        while (table[slot] != null && !table[slot].equals(c)) slot = (slot + 1) % table.length;
        if (table[slot] == null) held++;
        table[slot] = c;
    }

    private static long fold(long k) {
        return k ^ k >>> 33;
    }

    private boolean spreads(At n, int source) {
        return isSource(n, source) || !air(n.minus(UP)) || isSource(n.minus(UP), source);
    }

    private boolean isSource(At c, int source) {
        return air(c) && fluid(c) == source;
    }

    private boolean air(At c) {
        return world.state(c.x, c.y, c.z) == Blocks.AIR;
    }

    private int fluid(At c) {
        return world.fluid(c.x, c.y, c.z);
    }

    private int water(At c) {
        return air(c) && fluid(c) <= 9 ? Math.min(8, fluid(c)) : 0;
    }

    private int lava(At c) {
        return air(c) && fluid(c) >= 11 ? Math.min(8, fluid(c) - 10) : 0;
    }
}
