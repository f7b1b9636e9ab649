package dev.tenon.cluster;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.minikdc.MiniKdc;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.kerby.kerberos.kerb.KrbException;
import org.apache.kerby.kerberos.kerb.client.KrbClient;

/** A realm with one principal for all daemons, and one user who has a ticket and no keytab. */
final class Kerberos {
    static final String USER = "ada";
    private static final String DAEMON = "hadoop/localhost";
    private static final String WEB = "HTTP/localhost";
    private static final String PASSWORD = "made-up";

    private final Path folder = Files.createDirectories(Folders.RUN.resolve("kdc"));
    private final Path keytab = folder.resolve("daemons.keytab");
    private final MiniKdc kdc;

    Kerberos() throws Exception {
        kdc = new MiniKdc(MiniKdc.createConf(), folder.toFile());
        kdc.start();
        kdc.createPrincipal(keytab.toFile(), DAEMON, WEB);
        kdc.createPrincipal(USER, PASSWORD);
    }

    /** Turns security on, and returns the names of the properties that a client needs too. */
    List<String> secure(Configuration daemons) {
        Map<String, String> shared = new HashMap<>(Map.of(
                "hadoop.security.authentication", "kerberos",
                "dfs.block.access.token.enable", "true"));
        for (String daemon : List.of(
                "dfs.namenode.kerberos",
                "dfs.datanode.kerberos",
                "yarn.resourcemanager",
                "yarn.nodemanager",
                "mapreduce.jobhistory")) {
            shared.put(daemon + ".principal", DAEMON + "@" + kdc.getRealm());
            daemons.set(
                    daemon.startsWith("dfs") ? daemon.replace("kerberos", "keytab.file") : daemon + ".keytab",
                    keytab.toString());
        }
        shared.forEach(daemons::set);
        daemons.set("dfs.web.authentication.kerberos.principal", WEB + "@" + kdc.getRealm());
        // A secure DataNode otherwise wants a privileged port, or HTTPS.
        daemons.setBoolean("ignore.secure.ports.for.testing", true);
        UserGroupInformation.setConfiguration(daemons);
        return List.copyOf(shared.keySet());
    }

    String javaOption() {
        return "-Djava.security.krb5.conf=" + kdc.getKrb5conf();
    }

    /** Does what {@code kinit} does, and returns the ticket's file. */
    Path logUserIn() throws KrbException {
        KrbClient client = new KrbClient(kdc.getKrb5conf().getParentFile());
        client.setKdcHost(kdc.getHost());
        client.setKdcTcpPort(kdc.getPort());
        client.setAllowUdp(false);
        client.init();
        Path ticket = folder.resolve("ticket");
        client.storeTicket(client.requestTgt(USER + "@" + kdc.getRealm(), PASSWORD), ticket.toFile());
        return ticket;
    }
}
