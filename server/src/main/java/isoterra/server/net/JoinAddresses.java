package isoterra.server.net;

import java.net.Inet4Address;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.List;

/** The addresses by which players can reach a server. */
public final class JoinAddresses {
    private JoinAddresses() {}

    /** The bound address itself, or if that stands for all, {@code localhost} and each of this machine's on IPv4. */
    public static List<Address> of(Address bound) {
        if (!bound.host().equals("0.0.0.0") && !bound.host().equals("::")) return List.of(bound);
        List<Address> addresses = new ArrayList<>(List.of(new Address("localhost", bound.port())));
        try {
            NetworkInterface.networkInterfaces()
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(each -> each instanceof Inet4Address && !each.isLoopbackAddress())
                    .forEach(each -> addresses.add(new Address(each.getHostAddress(), bound.port())));
        } catch (SocketException noInterfaces) {
            // Then this machine's own players are the only ones.
        }
        return addresses;
    }
}
