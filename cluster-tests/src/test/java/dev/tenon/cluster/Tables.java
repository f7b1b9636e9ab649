package dev.tenon.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.zip.GZIPOutputStream;

/** Test data. It is a function of the row's number, and so the same in every run. */
final class Tables {
    /** Joins what {@link #putOrdersAndCustomers} writes. */
    static final String ORDERS_WITH_CUSTOMERS = "join @/orders.csv @/customers.csv --on customer=id";

    private static final int BLOCK_UNIT_BYTES = 64 << 10;

    private Tables() {}

    static String splitsOf(long bytes) {
        return " -D mapreduce.input.fileinputformat.split.maxsize=" + bytes;
    }

    static StringBuilder csv(String header, int rows, IntFunction<String> row) {
        StringBuilder text = new StringBuilder(header).append('\n');
        for (int i = 0; i < rows; i++) {
            text.append(row.apply(i)).append('\n');
        }
        return text;
    }

    /** Keys repeat, are blank and go unmatched on both sides. It returns the option that gives the orders two mappers. */
    static String putOrdersAndCustomers(Workspace work, int orders) throws IOException {
        int customers = orders / 4;
        StringBuilder text = csv(
                "number,customer,item",
                orders,
                i -> i + "," + (i % 50 == 7 ? "" : "c" + i * 31L % customers) + ",\"n\u00ba " + i % 97 + ", boxed\"");
        long blockBytes = (text.length() * 6L / 10 / BLOCK_UNIT_BYTES + 1) * BLOCK_UNIT_BYTES;
        work.put("orders.csv", text, blockBytes);
        work.put(
                "customers.csv",
                csv(
                        "id,name",
                        customers,
                        i -> (i % 40 == 3 ? "" : "c" + (i - i % 10 / 9 + customers / 5)) + ",00" + i));
        return splitsOf(blockBytes);
    }

    /** The orders are a gzip file that lacks its end. It returns their join. */
    static String putCutOffOrders(Workspace work) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(csv("number,customer", 1_000_000, i -> i + ",c" + i)
                    .toString()
                    .getBytes(UTF_8));
        }
        Files.write(work.local.resolve("orders.csv.gz"), Arrays.copyOf(packed.toByteArray(), packed.size() - 99));
        work.upload("orders.csv.gz", 8 << 20);
        work.put("customers.csv", "id,name\nc1,Ada\n");
        return "join @/orders.csv.gz @/customers.csv --on customer=id";
    }
}
