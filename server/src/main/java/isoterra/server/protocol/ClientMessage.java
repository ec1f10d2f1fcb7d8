package isoterra.server.protocol;

import isoterra.server.avatar.Edit;
import isoterra.server.avatar.Items;
import isoterra.server.avatar.PlayerState;
import isoterra.server.bytes.Malformed;
import isoterra.server.bytes.Text;
import isoterra.server.changes.CellPos;
import isoterra.server.changes.ChunkPos;
import isoterra.server.identity.PublicId;
import isoterra.server.protocol.Codec.Layout;
import isoterra.sim.body.Controls;
import isoterra.sim.world.Chunk;
import java.util.List;

/** What a client says. The host acts on it in order. Every frame after the {@link Hello} is sealed. */
public sealed interface ClientMessage {
    Codec<ClientMessage> CODEC = new Codec<>(List.<Layout<? extends ClientMessage>>of(
            new Layout<>(
                    Protocol.HELLO, Hello.class, in -> new Hello(in.u8(), PublicId.read(in), in.text()), (it, out) -> {
                        it.key.write(out.u8(it.version));
                        out.text(it.name);
                    }),
            new Layout<>(0x40, Proof.class, in -> new Proof(), (it, out) -> {}),
            new Layout<>(
                    0x41,
                    Ready.class,
                    in -> new Ready(in.i64(), in.i64()),
                    (it, out) -> out.i64(it.fingerprint).i64(it.blocksHash)),
            new Layout<>(0x42, Ping.class, in -> new Ping(in.i64()), (it, out) -> out.i64(it.token)),
            new Layout<>(0x43, Arrived.class, in -> new Arrived(), (it, out) -> {}),
            new Layout<>(0x44, Seen.class, in -> new Seen(in.unsignedLong()), (it, out) -> out.unsigned(it.tick)),
            new Layout<>(
                    0x45,
                    Step.class,
                    in -> new Step(PlayerState.readControls(in)),
                    (it, out) -> out.i64(it.controls.pack())),
            new Layout<>(0x46, Hold.class, in -> new Hold(in.unsigned()), (it, out) -> out.unsigned(it.item)),
            new Layout<>(0x47, Mine.class, in -> new Mine(CellPos.read(in)), (it, out) -> it.at.write(out)),
            new Layout<>(0x48, StopMining.class, in -> new StopMining(), (it, out) -> {}),
            new Layout<>(0x49, Attempt.class, in -> new Attempt(Edit.read(in)), (it, out) -> it.edit.write(out)),
            new Layout<>(0x4A, Watch.class, in -> new Watch(ChunkPos.read(in)), (it, out) -> it.chunk.write(out)),
            new Layout<>(0x4B, Unwatch.class, in -> new Unwatch(ChunkPos.read(in)), (it, out) -> it.chunk.write(out)),
            new Layout<>(0x4C, Repair.class, in -> new Repair(ChunkPos.read(in), in.u8()), (it, out) -> {
                it.chunk.write(out);
                out.u8(it.sectionY);
            }),
            new Layout<>(0x4D, Say.class, in -> new Say(in.text()), (it, out) -> out.text(it.line))));

    record Hello(int version, PublicId key, String name) implements ClientMessage {
        public Hello {
            if (!Protocol.isName(name)) throw new Malformed(Protocol.NAME_RULE);
        }
    }

    /** Answers the challenge. Its seal is the proof. */
    record Proof() implements ClientMessage {}

    /** What the client has worked out for itself of the offered world. */
    record Ready(long fingerprint, long blocksHash) implements ClientMessage {}

    record Ping(long token) implements ClientMessage {}

    /** The client has taken the last {@link ServerMessage.Placed}; its steps count again. */
    record Arrived() implements ClientMessage {}

    /** The steps and edits that follow were made in the world as it was after this tick. */
    record Seen(long tick) implements ClientMessage {}

    record Step(Controls controls) implements ClientMessage {}

    record Hold(int item) implements ClientMessage {
        public Hold {
            Malformed.requireRange("item", item, 0, Items.MAX);
        }
    }

    record Mine(CellPos at) implements ClientMessage {}

    record StopMining() implements ClientMessage {}

    /** Each is answered by one {@link ServerMessage.Judged}, in order. */
    record Attempt(Edit edit) implements ClientMessage {}

    /** Asks for a chunk's stored changes, and then for each new one. */
    record Watch(ChunkPos chunk) implements ClientMessage {}

    record Unwatch(ChunkPos chunk) implements ClientMessage {}

    /** Asks for every cell of a section whose hash differs. */
    record Repair(ChunkPos chunk, int sectionY) implements ClientMessage {
        public Repair {
            Malformed.requireRange("section", sectionY, 0, Chunk.MAX_HEIGHT / 16 - 1);
        }
    }

    /** Chat, or a command if it starts with a slash. */
    record Say(String line) implements ClientMessage {
        public Say {
            Text.requirePlain("a line of chat", line, Protocol.MAX_CHAT_LENGTH);
        }
    }
}
