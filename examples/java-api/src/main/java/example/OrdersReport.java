package example;

import dev.tenon.Join;
import dev.tenon.JoinResult;
import dev.tenon.Key;
import dev.tenon.Match;
import dev.tenon.NamedRow;
import dev.tenon.Output;
import dev.tenon.Rows;
import dev.tenon.Table;

/** Joins the shop's orders to its customers: once into a file, and once into this program. */
public final class OrdersReport {
    private OrdersReport() {}

    public static void main(String[] arguments) {
        Join join = Join.of(Table.of("../shop/orders.csv"), Table.of("../shop/customers.csv"))
                .on(Key.of("customer", "id"))
                .match(Match.NUMBER);

        JoinResult result = join.to(Output.of("target/orders-with-customers.csv")).run();
        System.out.println(result.rowsWritten() + " rows; " + result.tables().get(0).unmatched() + " orders unmatched");

        try (Rows rows = join.select("order", "company").rows()) {
            for (NamedRow row : rows.byName()) {
                System.out.println(row.get("order") + " is for " + row.get("company"));
            }
        }
    }
}
