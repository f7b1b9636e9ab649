package dev.tenon.cluster;

import java.io.IOException;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Parts of Hadoop listen on every address whatever they are told, and they run anyone's code. */
final class NetworkNamespace {
    private NetworkNamespace() {}

    /** Fails unless this process has left the network that {@code run} was started in, and can reach no other. */
    static void requireOwn() throws IOException {
        String outer = System.getProperty("outer.network", "");
        String own = Files.readSymbolicLink(Path.of("/proc/self/ns/net")).toString();
        List<String> others = NetworkInterface.networkInterfaces()
                .map(NetworkInterface::getName)
                .filter(name -> !name.equals("lo"))
                .toList();
        if (outer.isEmpty() || outer.equals(own) || !others.isEmpty()) {
            throw new IllegalStateException("The cluster starts only in a network namespace of its own that has"
                    + " nothing but loopback. Use cluster-tests/run");
        }
    }
}
