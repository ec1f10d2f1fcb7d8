package isoterra.server.host;

import isoterra.server.bytes.ByteReader;
import isoterra.server.bytes.ByteWriter;
import isoterra.server.identity.Identity;
import isoterra.server.identity.Seal;
import isoterra.server.net.Address;
import isoterra.server.net.Dialler;
import isoterra.server.net.Link;
import isoterra.server.net.LinkHandler;
import isoterra.server.protocol.ClientMessage;
import isoterra.server.protocol.Protocol;
import isoterra.server.protocol.ServerMessage;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A client that does the handshake properly, and then sends whatever a test likes. */
final class Rogue implements LinkHandler {
    final List<ServerMessage> received = new CopyOnWriteArrayList<>();
    volatile Link link;
    volatile boolean closed;
    private final Identity identity;
    private final long fingerprint;
    private volatile Seal seal;

    Rogue(Dialler dialler, Address address, String name, long fingerprint) {
        this.fingerprint = fingerprint;
        identity = Scene.identity(name);
        dialler.dial(
                address,
                opened -> {
                    link = opened;
                    opened.send(
                            ClientMessage.CODEC.encode(new ClientMessage.Hello(Protocol.VERSION, identity.id(), name)));
                    return this;
                },
                failure -> closed = true);
    }

    static Rogue join(Scene scene, String name) {
        Rogue rogue = new Rogue(scene.network, Scene.ADDRESS, name, scene.terrain.fingerprint());
        scene.runUntil(rogue::isIn);
        scene.run(5);
        return rogue;
    }

    boolean isIn() {
        return !heard(ServerMessage.Placed.class).isEmpty();
    }

    void send(ClientMessage... messages) {
        send(List.of(messages));
    }

    synchronized void send(List<? extends ClientMessage> messages) {
        ByteWriter frame = new ByteWriter();
        messages.forEach(message -> ClientMessage.CODEC.write(message, frame));
        link.send(seal.close(frame.take()));
    }

    <T> List<T> heard(Class<T> kind) {
        return received.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    <T> T last(Class<T> kind) {
        List<T> all = heard(kind);
        return all.get(all.size() - 1);
    }

    @Override
    public void onMessage(byte[] frame) {
        for (ServerMessage message : ServerMessage.CODEC.read(new ByteReader(frame))) {
            if (message instanceof ServerMessage.Challenge challenge) {
                seal = Seal.ofPlayer(identity, challenge.world(), challenge.nonceHigh(), challenge.nonceLow());
                send(new ClientMessage.Proof());
            } else if (message instanceof ServerMessage.Offer) {
                send(new ClientMessage.Ready(fingerprint, Protocol.BLOCKS_HASH));
            } else if (message instanceof ServerMessage.Placed) {
                send(new ClientMessage.Arrived());
            }
            if (!(message instanceof ServerMessage.Pong)) received.add(message);
        }
    }

    @Override
    public void onClose(String reason) {
        closed = true;
    }
}
