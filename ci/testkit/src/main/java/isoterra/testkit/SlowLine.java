package isoterra.testkit;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A TCP relay on loopback with a round trip of 150 ms, give or take 50. */
public final class SlowLine implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final Random jitter = new Random(1);
    private volatile boolean stalled;

    /** Bytes on their way; none mark the end. */
    private static final class Parcel {
        byte[] bytes = {};
        long dueNanos;
    }

    private interface Work {
        void run() throws IOException, InterruptedException;
    }

    public SlowLine(int targetPort) throws IOException {
        inBackground(() -> {
            while (!listener.isClosed()) join(listener.accept(), targetPort);
        });
    }

    public int port() {
        return listener.getLocalPort();
    }

    /** While it is stalled, nothing gets through in either direction, and nothing is lost. */
    public void setStalled(boolean stalled) {
        this.stalled = stalled;
    }

    private void join(Socket client, int targetPort) throws IOException {
        try {
            Socket server = new Socket(InetAddress.getLoopbackAddress(), targetPort);
            sockets.addAll(List.of(client, server));
            carry(client, server);
            carry(server, client);
        } catch (IOException serverIsDown) {
            client.close();
        }
    }

    private void carry(Socket from, Socket to) throws IOException {
        to.setTcpNoDelay(true);
        BlockingQueue<Parcel> line = new LinkedBlockingQueue<>();
        inBackground(() -> {
            try {
                byte[] buffer = new byte[65536];
                for (int count; (count = from.getInputStream().read(buffer)) > 0; ) {
                    Parcel parcel = new Parcel();
                    parcel.bytes = Arrays.copyOf(buffer, count);
                    parcel.dueNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(50 + jitter.nextInt(51));
                    line.add(parcel);
                }
            } finally {
                line.add(new Parcel());
            }
        });
        inBackground(() -> {
            try (to) {
                for (Parcel parcel = line.take(); parcel.bytes.length > 0; parcel = line.take()) {
                    TimeUnit.NANOSECONDS.sleep(parcel.dueNanos - System.nanoTime());
                    while (stalled) Thread.sleep(5);
                    to.getOutputStream().write(parcel.bytes);
                }
            }
        });
    }

    private static void inBackground(Work work) {
        Thread thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException | InterruptedException closed) {
                // One end has hung up, which ends this direction too.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        stalled = false;
        listener.close();
        for (Socket socket : sockets) socket.close();
    }
}
