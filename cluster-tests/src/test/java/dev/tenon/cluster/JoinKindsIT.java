package dev.tenon.cluster;

import static dev.tenon.cluster.Tables.ORDERS_WITH_CUSTOMERS;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Kinds of join under both strategies, with several tasks in JVMs of their own. */
@ExtendWith(OnCluster.class)
class JoinKindsIT {
    private static final int ORDERS = 4_000;

    @ParameterizedTest(name = "{0}")
    @ValueSource(strings = {"right", "semi"})
    void reduceSide(String kind, Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, ORDERS);

        Run run = work.assertSameOnCluster(ORDERS_WITH_CUSTOMERS + " --" + kind, "--strategy reduce-side --reducers 2");

        assertThat(run.stats().get("strategy").asText()).isEqualTo("reduce-side");
        assertThat(run.firstJob().reducers()).isEqualTo(2);
    }

    @ParameterizedTest(name = "{0}")
    @ValueSource(strings = {"full", "anti"})
    void mapSide(String kind, Workspace work) throws Exception {
        String twoMappers = Tables.putOrdersAndCustomers(work, ORDERS);

        assertMapSide(
                work.assertSameOnCluster(ORDERS_WITH_CUSTOMERS + " --" + kind, "--strategy map-side" + twoMappers));
    }

    /** It has no key to shuffle by. */
    @Test
    void crossJoinCopiesTheRightTable(Workspace work) throws Exception {
        String twoMappers = Tables.putOrdersAndCustomers(work, ORDERS);
        work.put("sizes.csv", "size\nS\nM\nL\n");

        assertMapSide(work.assertSameOnCluster("join @/orders.csv @/sizes.csv --cross", twoMappers));
    }

    private static void assertMapSide(Run run) throws Exception {
        assertThat(run.stats().get("strategy").asText()).isEqualTo("map-side");
        assertThat(run.firstJob().mappers()).isGreaterThanOrEqualTo(2);
        assertThat(run.firstJob().reducers()).isZero();
    }

    @Test
    void sortedPartsFollowOneAnother(Workspace work) throws Exception {
        String twoMappers = Tables.putOrdersAndCustomers(work, ORDERS);
        String join = ORDERS_WITH_CUSTOMERS + " --full --sort item:desc --out-header no";
        work.assertSameOnCluster(join, "--reducers 2" + twoMappers);
        assertThat(work.textsOnHdfs("out")).hasSize(2);
        assertThat(String.join("", work.textsOnHdfs("out")))
                .isEqualTo(work.launcher(join).succeeds().output());
    }

    @Test
    void queryOfThreeTablesChainsJobs(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, ORDERS);
        work.put("invoices.csv", Tables.csv("invoice,amount", ORDERS, i -> i * 2 + "," + i % 500 + ".50"));

        Run run = work.assertSameOnCluster(
                "sql 'select o.item, c.name, i.amount from orders o left join customers c on o.customer = c.id"
                        + " join invoices i on i.invoice = o.number where i.amount > 100'"
                        + " @/orders.csv @/customers.csv @/invoices.csv",
                "--strategy reduce-side");

        assertThat(run.applications()).hasSizeGreaterThanOrEqualTo(2);
    }
}
