package isoterra.protocol.entity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import isoterra.sim.codec.BadData;
import isoterra.sim.event.DroppedItem;
import isoterra.sim.item.Items;
import isoterra.sim.item.Stack;
import isoterra.sim.mob.MobView;
import isoterra.sim.mob.type.MobTypes;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EntityChangesTest {
    private final EntityEncoder encoder = new EntityEncoder();
    private final EntityDecoder decoder = new EntityDecoder();

    private static MobView mob(int id, double x, int health) {
        return new MobView(
                id, MobTypes.ALL.get(id % MobTypes.ALL.size()), x, 70, -3e7, 256, health, 1, 2, 3, 4, 1, MobView.YOUNG);
    }

    private static byte[] changesTo(EntityEncoder encoder, List<MobView> mobs, List<DroppedItem> drops) {
        EntityRows entities = new EntityRows();
        IntArrayList rows = new IntArrayList();
        mobs.forEach(mob -> rows.add(entities.add(mob)));
        drops.forEach(drop -> rows.add(entities.add(drop)));
        return encoder.changesTo(entities, rows);
    }

    @Property(tries = 30)
    void aClientHasWhatItsHostListedWhateverCameAndWent(@ForAll long seed) {
        Random random = new Random(seed);
        EntityEncoder host = new EntityEncoder();
        EntityDecoder client = new EntityDecoder();
        List<MobView> shown = List.of();
        for (int tick = 0; tick < 30; tick++) {
            List<MobView> listed = new ArrayList<>();
            for (int id = 1; id < 15; id++) {
                if (random.nextInt(4) > 0) listed.add(mob(id, random.nextInt(-2, 2) / 4.0, random.nextInt(2)));
            }
            Collections.shuffle(listed, random);
            List<MobView> changed =
                    client.apply(changesTo(host, listed, List.of())).mobs();
            if (changed != null) shown = changed;
            assertEquals(Set.copyOf(listed), Set.copyOf(shown));
        }
    }

    @Test
    void oneAtRestCostsNothingAStepCostsThreeBytesAndOtherKindsAreLeftAlone() {
        List<DroppedItem> drop = List.of(new DroppedItem(7, Stack.of(Items.COAL, 2), 1, 2, 3));
        assertNotNull(
                decoder.apply(changesTo(encoder, List.of(mob(7, 0, 1)), drop)).drops());
        assertEquals(0, changesTo(encoder, List.of(mob(7, 0, 1)), drop).length);
        byte[] step = changesTo(encoder, List.of(mob(7, 0.125, 1)), drop);
        assertEquals(3, step.length);
        assertNull(decoder.apply(step).drops());
    }

    @Property(tries = 300)
    void otherBytesAreRefusedOrDecodedWithoutACrash(@ForAll byte[] bytes) {
        try {
            new EntityDecoder().apply(bytes);
        } catch (BadData refusal) {
            assertNotNull(refusal.getMessage());
        }
    }
}
