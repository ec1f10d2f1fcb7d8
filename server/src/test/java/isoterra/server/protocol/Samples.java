package isoterra.server.protocol;

import isoterra.server.avatar.Edit;
import isoterra.server.avatar.PlayerState;
import isoterra.server.avatar.Pose;
import isoterra.server.avatar.Verdict;
import isoterra.server.bytes.Text;
import isoterra.server.changes.CellPos;
import isoterra.server.changes.ChunkChanges;
import isoterra.server.changes.ChunkPos;
import isoterra.server.identity.PublicId;
import isoterra.server.store.WorldInfo;
import isoterra.sim.block.Blocks;
import isoterra.sim.block.Cell;
import isoterra.sim.body.Body;
import isoterra.sim.body.Controls;
import isoterra.sim.body.Gait;
import isoterra.sim.rules.Rules;
import isoterra.sim.world.Pos;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Random valid messages, one of each kind, with numbers near the origin and at the limits alike. */
public final class Samples {
    private final Random random;

    public Samples(long seed) {
        random = new Random(seed);
    }

    public List<ClientMessage> fromClient() {
        return List.of(
                new ClientMessage.Hello(Protocol.VERSION, key(), name()),
                new ClientMessage.Proof(),
                new ClientMessage.Ready(random.nextLong(), random.nextLong()),
                new ClientMessage.Ping(random.nextLong()),
                new ClientMessage.Arrived(),
                new ClientMessage.Seen(random.nextLong() >>> 1 >>> random.nextInt(64)),
                new ClientMessage.Step(controls()),
                new ClientMessage.Hold(upTo(0xFFFF)),
                new ClientMessage.Mine(cellPos()),
                new ClientMessage.StopMining(),
                new ClientMessage.Attempt(new Edit(oneOf(Edit.Action.values()), cellPos())),
                new ClientMessage.Watch(chunk()),
                new ClientMessage.Unwatch(chunk()),
                new ClientMessage.Repair(chunk(), upTo(63)),
                new ClientMessage.Say(text()));
    }

    public List<ServerMessage> fromServer() {
        return List.of(
                new ServerMessage.Refused(Protocol.VERSION, random.nextBoolean(), text()),
                new ServerMessage.Challenge(key(), random.nextLong(), random.nextLong()),
                new ServerMessage.Offer(
                        new WorldInfo(text(), name(), upTo(99), random.nextLong(), random.nextLong()),
                        oneOf(Rules.values())),
                new ServerMessage.Pong(random.nextLong()),
                new ServerMessage.Placed(new PlayerState(body(), controls(), random.nextBoolean(), upTo(0xFFFF))),
                new ServerMessage.Moved(upTo(Integer.MAX_VALUE), body()),
                new ServerMessage.Joined(upTo(Integer.MAX_VALUE), name()),
                new ServerMessage.Left(upTo(Integer.MAX_VALUE)),
                new ServerMessage.Figures(some(this::figure)),
                new ServerMessage.Chat(random.nextBoolean() ? "" : name(), text()),
                new ServerMessage.Tick(random.nextLong() >>> 1),
                new ServerMessage.Clock(random.nextDouble(), random.nextBoolean()),
                new ServerMessage.Stored(chunk(), changes()),
                new ServerMessage.Changed(chunk(), changes()),
                new ServerMessage.Judged(oneOf(Verdict.values())),
                new ServerMessage.Hashes(chunk(), some(random::nextLong)),
                new ServerMessage.Loose(some(() ->
                        new LooseBlock(upTo(255), coordinate(), random.nextFloat(256), coordinate(), -0.5f, upTo(99)))),
                new ServerMessage.Exploded(cellPos()));
    }

    public ChunkChanges changes() {
        ChunkChanges.Builder changes = new ChunkChanges.Builder();
        for (int left = upTo(300); left > 0; left--) {
            int cell = Cell.of(random.nextInt(9) == 0 ? Blocks.ICE : upTo(255), upTo(19));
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
        return random.nextBoolean() ? upTo(Pos.LIMIT - 1) : -upTo(Pos.LIMIT);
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

    private CellPos cellPos() {
        return new CellPos(coordinate(), upTo(1024) - 1, coordinate());
    }

    private PublicId key() {
        byte[] bytes = new byte[32];
        random.nextBytes(bytes);
        return new PublicId(HexFormat.of().formatHex(bytes));
    }

    private String name() {
        return "P_" + upTo(99_999);
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        for (int left = upTo(60); left > 0; left--) text.appendCodePoint(upTo(Character.MAX_CODE_POINT));
        return Text.plain(text.toString(), 60);
    }

    private Controls controls() {
        return new Controls(
                random.nextInt(128), upTo(65_535), upTo(32_768) - 16_384, oneOf(Gait.values()), 10 + upTo(390));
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

    private Figure figure() {
        Pose pose = new Pose(
                coordinate() + upTo(255) / 256.0,
                upTo(255),
                coordinate(),
                upTo(6000) / 1024f,
                -upTo(1600) / 1024f,
                upTo(999) / 16f,
                -upTo(999) / 16f,
                0);
        return new Figure(upTo(99), upTo(255), pose, random.nextBoolean(), upTo(999));
    }
}
