package isoterra.gamekit.message;

import isoterra.protocol.entity.EntityEncoder;
import isoterra.protocol.entity.EntityRows;
import isoterra.protocol.message.Appearance;
import isoterra.protocol.message.ClientMessage;
import isoterra.protocol.message.ContentNames;
import isoterra.protocol.message.Death;
import isoterra.protocol.message.DisconnectReason;
import isoterra.protocol.message.MovingBlock;
import isoterra.protocol.message.Notice;
import isoterra.protocol.message.PlayerPosition;
import isoterra.protocol.message.Protocol;
import isoterra.protocol.message.ServerMessage;
import isoterra.protocol.text.SafeText;
import isoterra.protocol.world.ChunkChanges;
import isoterra.protocol.world.WorldInfo;
import isoterra.sim.avatar.BlockEdit;
import isoterra.sim.avatar.EditResult;
import isoterra.sim.avatar.Knockback;
import isoterra.sim.avatar.PlayerState;
import isoterra.sim.avatar.Pose;
import isoterra.sim.block.Blocks;
import isoterra.sim.block.Cell;
import isoterra.sim.blockentity.SignText;
import isoterra.sim.body.Body;
import isoterra.sim.body.Controls;
import isoterra.sim.body.MovementMode;
import isoterra.sim.event.DamageType;
import isoterra.sim.event.DroppedItem;
import isoterra.sim.event.GameEvent;
import isoterra.sim.inventory.Click;
import isoterra.sim.inventory.Container;
import isoterra.sim.inventory.Inventory;
import isoterra.sim.inventory.Panel;
import isoterra.sim.item.Item;
import isoterra.sim.item.Items;
import isoterra.sim.item.Recipes;
import isoterra.sim.item.Stack;
import isoterra.sim.mob.ArrowView;
import isoterra.sim.mob.MobView;
import isoterra.sim.mob.type.MobTypes;
import isoterra.sim.player.PlayerData;
import isoterra.sim.player.Vitals;
import isoterra.sim.rules.Difficulty;
import isoterra.sim.rules.Rules;
import isoterra.sim.world.BlockPos;
import isoterra.sim.world.ChunkPos;
import isoterra.sim.world.PackedPos;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Random valid messages, one of each kind, with numbers near the origin and at the limits alike. */
public final class MessageSamples {
    private final Random random;

    public MessageSamples(long seed) {
        random = new Random(seed);
    }

    public List<ClientMessage> fromClient() {
        return List.of(
                new ClientMessage.LoginStart(name(), "code" + upTo(99_999), random.nextBoolean()),
                new ClientMessage.FinishConfiguration(random.nextLong(), random.nextLong()),
                new ClientMessage.Ping(random.nextLong()),
                new ClientMessage.ConfirmTeleport(),
                new ClientMessage.SeenTick(random.nextLong() >>> 1 >>> random.nextInt(64)),
                new ClientMessage.MovementStep(controls()),
                new ClientMessage.HeldItemChange(upTo(8)),
                new ClientMessage.ClickWindow(click()),
                new ClientMessage.OpenWindow(cellPos()),
                new ClientMessage.CloseWindow(),
                new ClientMessage.EatHeldItem(),
                new ClientMessage.AttackEntity(random.nextBoolean(), upTo(999)),
                new ClientMessage.SwingArm(),
                new ClientMessage.InteractEntity(upTo(999), upTo(9)),
                new ClientMessage.PlaceMob(),
                new ClientMessage.ShootBow(upTo(20)),
                new ClientMessage.ConfirmKnockback(),
                new ClientMessage.Respawn(),
                new ClientMessage.UpdateSign(sign()),
                new ClientMessage.StartDigging(cellPos()),
                new ClientMessage.CancelDigging(),
                new ClientMessage.EditBlock(new BlockEdit(oneOf(BlockEdit.Action.values()), cellPos())),
                new ClientMessage.WatchChunk(chunk()),
                new ClientMessage.UnwatchChunk(chunk()),
                new ClientMessage.RequestFarChunks(upTo(255)),
                new ClientMessage.RequestSection(chunk(), upTo(63)),
                new ClientMessage.ChatMessage(text()));
    }

    public List<ServerMessage> fromServer() {
        return List.of(
                new ServerMessage.Disconnect(
                        Protocol.VERSION, List.of(DisconnectReason.values()).get(random.nextInt(3)), text()),
                new ServerMessage.JoinGame(
                        new WorldInfo(text(), name(), upTo(99), random.nextLong(), random.nextLong()),
                        oneOf(new Rules[] {Rules.NATIVE, Rules.NATIVE.opposite()}),
                        new ContentNames(some(this::name), some(this::name), some(this::name))),
                new ServerMessage.SignUpdates(some(this::sign)),
                new ServerMessage.Pong(random.nextLong()),
                new ServerMessage.Teleport(new PlayerState(body(), controls(), random.nextBoolean(), item())),
                new ServerMessage.PositionCorrection(upTo(Integer.MAX_VALUE), body()),
                new ServerMessage.PlayerJoined(upTo(Integer.MAX_VALUE), name()),
                new ServerMessage.PlayerLeft(upTo(Integer.MAX_VALUE)),
                new ServerMessage.PlayerPositions(some(this::figure)),
                new ServerMessage.PlayerChat(random.nextBoolean() ? "" : name(), text()),
                new ServerMessage.SystemChat(Notice.of(name(), text(), text())),
                new ServerMessage.PlayerKnockback(
                        new Knockback(random.nextFloat(), random.nextFloat(), -random.nextFloat())),
                new ServerMessage.EntityUpdates(entityChanges()),
                new ServerMessage.ServerDifficulty(oneOf(Difficulty.values())),
                belongings(),
                new ServerMessage.WorldEvent(new GameEvent(
                        oneOf(GameEvent.Kind.values()),
                        point(),
                        upTo(255),
                        point(),
                        upTo(9) - 1,
                        item(),
                        upTo(64),
                        damageType(),
                        upTo(9) - 1)),
                new ServerMessage.WorldTick(random.nextLong() >>> 1),
                new ServerMessage.TimeUpdate(random.nextDouble(), random.nextBoolean(), random.nextBoolean()),
                new ServerMessage.ChunkSnapshot(chunk(), changes()),
                new ServerMessage.FarChunk(chunk(), changes()),
                new ServerMessage.FarChunksFinished(chunk(), upTo(255)),
                new ServerMessage.MultiBlockChange(chunk(), changes()),
                new ServerMessage.AcknowledgeEdit(oneOf(EditResult.values())),
                new ServerMessage.ChunkHashes(chunk(), some(random::nextLong)),
                new ServerMessage.MovingBlocks(some(() -> new MovingBlock(
                        upTo(Blocks.GLASS), coordinate(), random.nextFloat(256), coordinate(), -0.5f, upTo(99)))),
                new ServerMessage.ExplosionEffect(cellPos()));
    }

    public ChunkChanges changes() {
        ChunkChanges.Builder changes = new ChunkChanges.Builder();
        for (int left = upTo(300); left > 0; left--) {
            int cell = Cell.of(random.nextInt(9) == 0 ? Blocks.COUNT - 1 : upTo(Blocks.GLASS), upTo(19));
            changes.set(random.nextInt(16), upTo(random.nextBoolean() ? 63 : 1023), random.nextInt(16), cell);
        }
        return changes.build();
    }

    /** Bytes with a few changed, cut off, or turned into a huge number. */
    public byte[] damaged(byte[] valid) {
        byte[] bytes = Arrays.copyOf(valid, random.nextInt(4) == 0 ? random.nextInt(valid.length + 8) : valid.length);
        for (int left = random.nextInt(4); left > 0 && bytes.length > 0; left--) {
            int at = random.nextInt(bytes.length);
            int run = random.nextBoolean() ? 0 : random.nextInt(10);
            for (; run > 0 && at + 1 < bytes.length; run--) bytes[at++] = (byte) 0xFF;
            bytes[at] = (byte) upTo(255);
        }
        return bytes;
    }

    private int upTo(int most) {
        return (int) random.nextLong(most + 1L) >> random.nextInt(33 - Integer.numberOfLeadingZeros(most));
    }

    private int coordinate() {
        return random.nextBoolean() ? upTo(PackedPos.LIMIT - 1) : -upTo(PackedPos.LIMIT);
    }

    private <T> T oneOf(T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private <T> List<T> some(Supplier<T> item) {
        return Stream.generate(item).limit(upTo(20)).toList();
    }

    private ChunkPos chunk() {
        return cellPos().chunk();
    }

    private BlockPos cellPos() {
        return new BlockPos(coordinate(), upTo(1024) - 1, coordinate());
    }

    private String name() {
        return "P_" + upTo(99_999);
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        for (int left = upTo(60); left > 0; left--) text.appendCodePoint(upTo(Character.MAX_CODE_POINT));
        return SafeText.plain(text.toString(), 60);
    }

    private Controls controls() {
        return new Controls(
                random.nextInt(128), upTo(65_535), upTo(32_768) - 16_384, oneOf(MovementMode.values()), 10 + upTo(390));
    }

    private Body body() {
        return new Body(
                coordinate() + random.nextDouble(),
                random.nextDouble(-64, 4096),
                coordinate() + random.nextDouble(),
                random.nextGaussian(),
                random.nextDouble(-256, 256),
                random.nextGaussian(),
                random.nextDouble(99),
                random.nextBoolean());
    }

    private PlayerPosition figure() {
        Pose pose = new Pose(
                coordinate() + upTo(255) / 256.0,
                upTo(255),
                coordinate(),
                upTo(6000) / 1024f,
                -upTo(1600) / 1024f,
                upTo(999) / 16f,
                -upTo(999) / 16f,
                0);
        List<Integer> armour = List.of(item(), item(), item(), item());
        BlockPos digging = random.nextBoolean() ? cellPos() : null;
        Appearance appearance = new Appearance(
                random.nextBoolean(),
                item(),
                armour,
                upTo(255),
                upTo(10),
                upTo(255),
                digging,
                upTo(100),
                random.nextBoolean());
        return new PlayerPosition(upTo(99), upTo(255), pose, appearance);
    }

    /** Any gesture, on the hotbar and the first slots of a container more often than on the rest. */
    public Click click() {
        int slot = random.nextInt(4) == 0
                ? random.nextInt(Panel.MAX_SLOTS)
                : random.nextInt(5) + (random.nextBoolean() ? 0 : Panel.FIRST_CONTAINED);
        return switch (random.nextInt(12)) {
            case 0, 1, 2 -> Click.left(slot);
            case 3, 4 -> Click.right(slot);
            case 5 -> Click.shift(slot);
            case 6 ->
                Click.drag(
                        IntStream.of(slot, upTo(77), 40 + upTo(8))
                                .distinct()
                                .boxed()
                                .toList(),
                        random.nextBoolean());
            case 7 -> Click.swap(slot, upTo(8));
            case 8 -> random.nextBoolean() ? Click.gather() : Click.conjure(slot, stack());
            case 9 -> Click.throwFrom(random.nextBoolean() ? slot : Inventory.CURSOR, random.nextInt(4) == 0);
            case 10 -> Click.fill(Recipes.ALL.get(upTo(Recipes.ALL.size() - 1)), random.nextBoolean());
            default -> Click.left(Panel.RESULT);
        };
    }

    private double point() {
        return coordinate() + upTo(255) / 256.0;
    }

    private int item() {
        List<Item> items = Items.offered(Rules.NATIVE);
        return items.get(random.nextInt(items.size())).id();
    }

    private Stack stack() {
        int item = item();
        return Stack.of(item, upTo(Items.get(item).stackSize()));
    }

    private @Nullable DamageType damageType() {
        return random.nextBoolean() ? null : oneOf(DamageType.values());
    }

    private byte[] entityChanges() {
        EntityRows entities = new EntityRows();
        IntArrayList rows = new IntArrayList(some(() -> entities.add(creature())));
        rows.add(entities.add(new ArrowView(upTo(999), point(), upTo(255), point(), 0.5, -0.25, 0)));
        rows.add(entities.add(new DroppedItem(upTo(999), stack(), point(), upTo(255), point())));
        return new EntityEncoder().changesTo(entities, rows);
    }

    private MobView creature() {
        return new MobView(
                upTo(9999),
                MobTypes.ALL.get(random.nextInt(MobTypes.ALL.size())),
                point(),
                upTo(255),
                point(),
                upTo(255) << 8,
                upTo(3),
                upTo(10),
                upTo(30),
                upTo(20),
                upTo(10),
                upTo(3),
                upTo(31));
    }

    private ServerMessage belongings() {
        Inventory inventory = new Inventory(
                Stream.generate(this::stack).limit(Inventory.SLOTS).toList(), upTo(8));
        PlayerData playerData =
                new PlayerData(inventory, new Vitals(upTo(20), upTo(20), upTo(10)), random.nextBoolean());
        List<Stack> slots = List.of(stack(), stack(), stack());
        Container furnace = new Container(
                Blocks.FURNACE, coordinate(), upTo(255), coordinate(), slots, upTo(80), upTo(999), upTo(999));
        return new ServerMessage.InventoryAndHealth(
                upTo(99),
                upTo(Integer.MAX_VALUE),
                playerData,
                random.nextBoolean() ? furnace : null,
                new Death(damageType(), name()));
    }

    private SignText sign() {
        return new SignText(cellPos(), List.of("Café", "", "", String.valueOf(upTo(9999))));
    }
}
