package isoterra.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import isoterra.gamekit.message.MessageSamples;
import isoterra.protocol.entity.EntityEncoder;
import isoterra.protocol.entity.EntityRows;
import isoterra.protocol.world.ChunkChanges;
import isoterra.protocol.world.WorldInfo;
import isoterra.sim.avatar.BlockEdit;
import isoterra.sim.avatar.EditResult;
import isoterra.sim.avatar.Knockback;
import isoterra.sim.avatar.PlayerState;
import isoterra.sim.avatar.Pose;
import isoterra.sim.block.Blocks;
import isoterra.sim.blockentity.SignText;
import isoterra.sim.body.Body;
import isoterra.sim.body.Controls;
import isoterra.sim.body.MovementMode;
import isoterra.sim.codec.BadData;
import isoterra.sim.codec.ByteReader;
import isoterra.sim.codec.ByteWriter;
import isoterra.sim.event.DamageType;
import isoterra.sim.event.DroppedItem;
import isoterra.sim.event.GameEvent;
import isoterra.sim.inventory.Click;
import isoterra.sim.inventory.Container;
import isoterra.sim.inventory.Inventory;
import isoterra.sim.item.Stack;
import isoterra.sim.mob.ArrowView;
import isoterra.sim.mob.MobView;
import isoterra.sim.mob.type.Creeper;
import isoterra.sim.player.PlayerData;
import isoterra.sim.player.Vitals;
import isoterra.sim.rules.Difficulty;
import isoterra.sim.rules.Rules;
import isoterra.sim.world.BlockPos;
import isoterra.sim.world.ChunkPos;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NativeCodecTest {
    private static final String ONE = "0100000000000000";
    private static final String TWO = "0200000000000000";
    private static final BlockPos CELL = new BlockPos(-1, 20, 300);
    private static final SignText SIGN = new SignText(CELL, List.of("a", "", "", ""));
    private static final ChunkPos CHUNK = new ChunkPos(2, -3);
    private static final Controls CONTROLS = new Controls(17, 0x1234, -2, MovementMode.FLY, 50);
    private static final Body BODY = new Body(1, 0.5, -1, 0, 0, 0, 0, true);
    private static final String BODY_BYTES = "80808001 808040 ffff7f 00 00 00 00 01";
    private static final ChunkChanges CHANGES = new ChunkChanges.Builder()
            .set(0, 0, 0, 0)
            .set(2, 0, 0, 0x300)
            .set(3, 0, 0, 0x300)
            .set(4, 1, 0, 9)
            .build();

    // These bytes were written out from the layouts in docs/native-protocol.md, not taken from the encoder.
    @Test
    void everyClientMessageHasItsGoldenBytes() {
        assertGolden(
                ClientMessage.CODEC,
                ClientMessage.class,
                Map.ofEntries(
                        Map.entry("40 03 416461 02 3066 01", new ClientMessage.LoginStart("Ada", "0f", true)),
                        Map.entry("41" + ONE + TWO, new ClientMessage.FinishConfiguration(1, 2)),
                        Map.entry("42" + ONE, new ClientMessage.Ping(1)),
                        Map.entry("43", new ClientMessage.ConfirmTeleport()),
                        Map.entry("44 ac02", new ClientMessage.SeenTick(300)),
                        Map.entry("45 feff 3412 11 01 3200", new ClientMessage.MovementStep(CONTROLS)),
                        Map.entry("46 08", new ClientMessage.HeldItemChange(8)),
                        Map.entry("47 01 28 d804", new ClientMessage.StartDigging(CELL)),
                        Map.entry("48", new ClientMessage.CancelDigging()),
                        Map.entry(
                                "49 02 01 28 d804",
                                new ClientMessage.EditBlock(new BlockEdit(BlockEdit.Action.IGNITE, CELL))),
                        Map.entry("4a 04 05", new ClientMessage.WatchChunk(CHUNK)),
                        Map.entry("70 07", new ClientMessage.RequestFarChunks(7)),
                        Map.entry("4b 04 05", new ClientMessage.UnwatchChunk(CHUNK)),
                        Map.entry("4c 04 05 03", new ClientMessage.RequestSection(CHUNK, 3)),
                        Map.entry("4d 03 68c3a9", new ClientMessage.ChatMessage("hé")),
                        Map.entry("4e 05 01 33 02", new ClientMessage.ClickWindow(Click.swap(51, 2))),
                        Map.entry("4f 01 28 d804", new ClientMessage.OpenWindow(CELL)),
                        Map.entry("50", new ClientMessage.CloseWindow()),
                        Map.entry("51", new ClientMessage.EatHeldItem()),
                        Map.entry("52 01 ac02", new ClientMessage.AttackEntity(true, 300)),
                        Map.entry("53", new ClientMessage.SwingArm()),
                        Map.entry("60 07 02", new ClientMessage.InteractEntity(7, 2)),
                        Map.entry("61", new ClientMessage.PlaceMob()),
                        Map.entry("68 14", new ClientMessage.ShootBow(20)),
                        Map.entry("54", new ClientMessage.ConfirmKnockback()),
                        Map.entry("58 01 28 d804 04 01 61 00 00 00", new ClientMessage.UpdateSign(SIGN)),
                        Map.entry("55", new ClientMessage.Respawn())));
    }

    @Test
    void everyServerMessageHasItsGoldenBytes() {
        Appearance appearance = new Appearance(true, 24, List.of(263, 0, 0, 0), 3, 10, 0, CELL, 50, true);
        PlayerPosition figure = new PlayerPosition(7, 200, new Pose(1, 0.25, -1, 1, -0.5f, 1, 0, -1), appearance);
        Stack dirt = new Stack(Blocks.DIRT, 3);
        PlayerData playerData = new PlayerData(Inventory.EMPTY.with(0, dirt).select(4), new Vitals(0, 19, 10), false);
        Container furnace =
                new Container(Blocks.FURNACE, -1, 20, 300, List.of(dirt, Stack.EMPTY, Stack.EMPTY), 1, 2, 3);
        EntityRows entities = new EntityRows();
        MobView creeper = new MobView(7, Creeper.TYPE, 1, 0.25, -1, 0x4000, 20, 1, 2, 3, 4, 0, 0);
        GameEvent scald = new GameEvent(GameEvent.Kind.HURT, 1, 0.25, -1, 7, 0, 3, DamageType.LAVA, -1);
        assertGolden(
                ServerMessage.CODEC,
                ServerMessage.class,
                Map.ofEntries(
                        Map.entry("0f 04 02 02 6e6f", new ServerMessage.Disconnect(4, DisconnectReason.STOPPED, "no")),
                        Map.entry(
                                "41 01 77 05 6372616674 01" + ONE + TWO + "00 01 01 62 02 01 69 01 6a 00",
                                new ServerMessage.JoinGame(
                                        new WorldInfo("w", "craft", 1, 1, 2),
                                        Rules.NATIVE,
                                        new ContentNames(List.of("b"), List.of("i", "j"), List.of()))),
                        Map.entry("60 01 01 28 d804 04 01 61 00 00 00", new ServerMessage.SignUpdates(List.of(SIGN))),
                        Map.entry("42" + ONE, new ServerMessage.Pong(1)),
                        Map.entry(
                                "43" + BODY_BYTES + "feff 3412 11 01 3200 01 0b",
                                new ServerMessage.Teleport(new PlayerState(BODY, CONTROLS, true, 11))),
                        Map.entry("44 05" + BODY_BYTES, new ServerMessage.PositionCorrection(5, BODY)),
                        Map.entry("45 07 03 416461", new ServerMessage.PlayerJoined(7, "Ada")),
                        Map.entry("4b 03", new ServerMessage.ServerDifficulty(Difficulty.HARD)),
                        Map.entry("46 07", new ServerMessage.PlayerLeft(7)),
                        Map.entry(
                                "47 01 07 c8 8004 8001 ff03 8010 ff07 20 00 1f 01 18 8702 00 00 00 03 0a 00 01 01 28 d804 32 01",
                                new ServerMessage.PlayerPositions(List.of(figure))),
                        Map.entry("48 03 416461 02 6869", new ServerMessage.PlayerChat("Ada", "hi")),
                        Map.entry(
                                "4c 03 612e62 02 03 416461 01 37",
                                new ServerMessage.SystemChat(Notice.of("a.b", "Ada", 7))),
                        Map.entry("50 ac02", new ServerMessage.WorldTick(300)),
                        Map.entry("51 000000000000d03f 01 00", new ServerMessage.TimeUpdate(0.25, true, false)),
                        Map.entry("52 04 05 04 00 03 8006 00 8104 09", new ServerMessage.ChunkSnapshot(CHUNK, CHANGES)),
                        Map.entry("70 04 05 00", new ServerMessage.FarChunk(CHUNK, ChunkChanges.NONE)),
                        Map.entry("71 04 05 07", new ServerMessage.FarChunksFinished(CHUNK, 7)),
                        Map.entry("53 04 05 00", new ServerMessage.MultiBlockChange(CHUNK, ChunkChanges.NONE)),
                        Map.entry("54 03", new ServerMessage.AcknowledgeEdit(EditResult.OUT_OF_REACH)),
                        Map.entry("55 04 05 02" + ONE + TWO, new ServerMessage.ChunkHashes(CHUNK, List.of(1L, 2L))),
                        Map.entry(
                                "56 01 0d 01 0000803f 04 000000bf 1e",
                                new ServerMessage.MovingBlocks(List.of(new MovingBlock(13, -1, 1, 2, -0.5f, 30)))),
                        Map.entry("57 01 28 d804", new ServerMessage.ExplosionEffect(CELL)),
                        Map.entry(
                                "49 0000803f 000000bf 00000000",
                                new ServerMessage.PlayerKnockback(new Knockback(1, -0.5f, 0))),
                        Map.entry(
                                "4a 25 1c ff27 8004 8001 ff03 8001 02 08 04 06 28 04 1d 2f 8004 8001 ff03 8001 1e 1f 8004 8001 ff03 8608",
                                new ServerMessage.EntityUpdates(new EntityEncoder()
                                        .changesTo(
                                                entities,
                                                IntArrayList.of(
                                                        entities.add(creeper),
                                                        entities.add(new ArrowView(7, 1, 0.25, -1, 0, 0.25, 0)),
                                                        entities.add(new DroppedItem(7, dirt, 1, 0.25, -1)))))),
                        Map.entry(
                                "58 07 ac02 0302" + "00".repeat(49) + "08 00 26 14 00"
                                        + "01 11 01 28 d804 0302 00 00 02 04 06" + "01 06 03 416461",
                                new ServerMessage.InventoryAndHealth(
                                        7, 300, playerData, furnace, new Death(DamageType.PLAYER, "Ada"))),
                        Map.entry("5a 00 8004 8001 ff03 0e 00 06 01 01 01", new ServerMessage.WorldEvent(scald))));
    }

    @Test
    void aHostWithOtherContentIsToldApartByName() {
        ContentNames ours = ContentNames.OURS;
        ours.requireOurs();
        List<String> blocks = new ArrayList<>(ours.blocks());
        Collections.swap(blocks, 1, 2);
        assertThatThrownBy(new ContentNames(blocks, ours.items(), ours.creatures())::requireOurs)
                .hasMessageContaining("numbers its blocks otherwise");
        blocks.add("moonstone");
        assertThatThrownBy(new ContentNames(blocks, ours.items(), ours.creatures())::requireOurs)
                .hasMessage("the server has blocks that this game lacks: moonstone");
        assertThatThrownBy(new ContentNames(ours.blocks(), ours.items(), List.of())::requireOurs)
                .hasMessageContaining("creatures that the server lacks: zombie");
    }

    @Property
    void framesOfAnyMessagesSurviveARoundTrip(@ForAll long seed) {
        MessageSamples samples = new MessageSamples(seed);
        assertRoundTrip(ClientMessage.CODEC, ClientMessage.class, samples.fromClient());
        assertRoundTrip(ServerMessage.CODEC, ServerMessage.class, samples.fromServer());
    }

    @Property(tries = 1000)
    void damagedMessagesAreDecodedOrRefusedInLittleMemory(@ForAll long seed) {
        MessageSamples samples = new MessageSamples(seed);
        for (ClientMessage message : samples.fromClient()) fuzz(ClientMessage.CODEC, message, samples);
        for (ServerMessage message : samples.fromServer()) fuzz(ServerMessage.CODEC, message, samples);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "", // no message
                "7f", // no such type
                "48 00 ffffffff07", // 2 GB of text
                "52 00 00 ffffffff07 00", // two billion cells
                "52 00 00 01 01 14", // fluid 20
                "52 00 00 01 01 8026", // the state that means "unloaded"
                "52 00 00 02 feff1f 00", // past the top of the tallest world
                "50 ffffffffffffffffff7f", // 70 bits
                "48 00 01 ff", // not UTF-8
                "48 00 01 1b", // a terminal's escape
                "59 01 07 0216 00 00 00", // two swords in one slot
                "51 000000000000f87f 01", // NaN
                "57 80c0c21e 00 00" // past the edge of the world
            })
    void nonsenseIsRefused(String hex) {
        assertThrows(BadData.class, () -> ServerMessage.CODEC.read(ByteReader.compact(bytes(hex))));
    }

    @Property
    void mergedChangesAreTheLaterOverTheEarlier(@ForAll long seed) {
        MessageSamples samples = new MessageSamples(seed);
        List<ChunkChanges> parts = List.of(samples.changes(), samples.changes(), samples.changes());
        Map<List<Integer>, Integer> expected = new HashMap<>();
        for (ChunkChanges part : parts) part.forEach((x, y, z, cell) -> expected.put(List.of(x, y, z), cell));
        ChunkChanges merged = parts.stream().reduce(ChunkChanges.NONE, ChunkChanges::then);
        assertEquals(expected.size(), merged.size());
        expected.forEach((at, cell) -> assertEquals(cell, merged.cell(at.get(0), at.get(1), at.get(2))));
    }

    private static <M> void assertGolden(MessageCodec<M> codec, Class<M> kinds, Map<String, M> golden) {
        assertOneOfEach(kinds, List.copyOf(golden.values()));
        golden.forEach((hex, message) -> {
            assertEquals(hex.replace(" ", ""), HexFormat.of().formatHex(codec.encode(message)), message::toString);
            assertEquals(List.of(message), codec.read(ByteReader.compact(bytes(hex))));
        });
    }

    private static <M> void assertRoundTrip(MessageCodec<M> codec, Class<M> kinds, List<M> messages) {
        assertOneOfEach(kinds, messages);
        ByteWriter frame = ByteWriter.compact();
        messages.forEach(message -> codec.write(message, frame));
        assertEquals(messages, codec.read(ByteReader.compact(frame.take())));
    }

    private static <M> void assertOneOfEach(Class<M> kinds, List<M> messages) {
        assertEquals(
                Stream.of(kinds.getPermittedSubclasses())
                        .flatMap(kind -> kind.isSealed() ? Stream.of(kind.getPermittedSubclasses()) : Stream.of(kind))
                        .collect(Collectors.toSet()),
                messages.stream().map(Object::getClass).collect(Collectors.toSet()));
    }

    private static <M> void fuzz(MessageCodec<M> codec, M valid, MessageSamples samples) {
        byte[] bytes = samples.damaged(codec.encode(valid));
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = thread.getCurrentThreadAllocatedBytes();
        try {
            assertThat(codec.read(ByteReader.compact(bytes))).isNotEmpty();
        } catch (BadData refused) {
            assertThat(refused.getMessage()).isNotBlank();
        }
        // The allowance is for loading classes; lengths in these bytes run to gigabytes.
        assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(16 << 20);
    }

    private static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex.replace(" ", ""));
    }
}
