package dev.tenon.cluster;

import static dev.tenon.cluster.Tables.ORDERS_WITH_CUSTOMERS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The commands of {@code docs/hadoop.md} that need a cluster, read from that page. */
@ExtendWith(OnCluster.class)
class ManualIT {
    @Test
    void underHadoopJar(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, 4_000);

        Run run = work.hadoopJar(argumentsAfter("hadoop jar tenon-hadoop.jar ", "hadoop.md", work));

        work.assertSameAsLocal(ORDERS_WITH_CUSTOMERS, run, "out");
    }

    @Test
    void fromAnyMachine(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, 4_000);

        Run run = work.launcher(argumentsAfter("tenon ", "hadoop.md", work));

        work.assertSameAsLocal(ORDERS_WITH_CUSTOMERS, run, "out");
        assertThat(run.applications()).hasSize(1);
    }

    static String argumentsAfter(String command, String page, Workspace work) throws IOException {
        List<String> lines = Files.readAllLines(Folders.CHECKOUT.resolve("docs/" + page)).stream()
                .filter(line -> line.startsWith(command + "join "))
                .toList();
        assertThat(lines).hasSize(1);
        return lines.get(0).substring(command.length()).replace("/data", work.remote);
    }
}
