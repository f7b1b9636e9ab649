package dev.tenon.bench;

import static dev.tenon.bench.Table.ofQuery;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** The tables of the suites text, typed and sort. In each query {@code n} is the row's number. */
final class SqlTables {
    private static final String[] ALL_QUOTED = {"FORCE_QUOTE *", "NEW_LINE '\\r\\n'"};
    private static final int PARTS = 8;
    private static final long RECEIPT_ROWS = 10_000_000;

    /** Each spells the number {@code k} as a key. */
    private static final String DAY_SHOP_ARTICLE = "date '2023-01-01' + (k % 365)::int as day,"
            + " 'B' || (100 + k // 365 % 40) as shop, 'ART-' || (10_000 + k // 14_600) as article";

    private static final String COMPANY =
            "'华东' || chr(20_000 + (k % 4000)::int) || chr(25_000 + (k // 4000)::int) || '集团' as company";

    static final Table CLICKS = ofQuery("clicks.csv", 630, clicks("#8_000_000"));
    static final Table ACCOUNTS = ofQuery("accounts.csv", 120, accounts("range(#2_000_000)"));
    static final Table FEW_ACCOUNTS = ofQuery("few_accounts.csv", 1, accounts("range(0, #2_000_000, 400)"));
    static final Table QUOTED_CLICKS = ofQuery("quoted_clicks.csv", 450, clicks("#5_000_000"), ALL_QUOTED);
    static final Table QUOTED_ACCOUNTS = ofQuery("quoted_accounts.csv", 140, accounts("range(#2_000_000)"), ALL_QUOTED);
    static final Table JSON_CLICKS =
            ofQuery("clicks.jsonl", 500, "select * replace (cost::double as cost) from (" + clicks("#4_000_000") + ")");
    static final Table JSON_ACCOUNTS = ofQuery("accounts.jsonl", 100, accounts("range(#1_000_000)"));

    static final Table RECEIPTS = ofQuery(
            "receipts.csv",
            365,
            "select " + DAY_SHOP_ARTICLE + ", dice(n, 'u') % 20 as units, n as receipt from "
                    + drawn("#" + RECEIPT_ROWS, "#1_606_000"));
    static final Table RECEIPT_PARTS = new Table("receipt_parts", 130, List.of(), SqlTables::writeReceiptParts);
    static final Table PRICES = ofQuery(
            "prices.csv",
            47,
            "select " + DAY_SHOP_ARTICLE + ", hash(k) % 10_000 * 0.01 as price from range(#1_460_000) t(k)");

    static final Table DELIVERIES = ofQuery(
            "deliveries.csv",
            390,
            "select " + COMPANY + ", n as delivery, '上海市浦东区' || n % 1000 as place from "
                    + drawn("#8_000_000", "#1_000_000"));
    static final Table COMPANIES =
            ofQuery("companies.csv", 30, "select " + COMPANY + ", 'Jürgen ' || k as agent from range(#900_000) t(k)");

    static final Table MAILINGS = ofQuery(
            "mailings.csv",
            300,
            "select n as mailing, ['René', 'OLGA', 'Bjørn', 'wu'][1 + k % 4] || '.' || k // 4 || '@Example.net' as email,"
                    + " 'viewed' as outcome from " + drawn("#8_000_000", "#1_100_000"));
    static final Table SUBSCRIBERS = ofQuery(
            "subscribers.csv",
            31,
            "select ['rené', 'olga', 'bjørn', 'wu'][1 + k % 4] || '.' || k // 4 || '@example.net' as email, k as subscriber"
                    + " from range(#1_000_000) t(k)");

    static final Table PURCHASES = ofQuery(
            "purchases.parquet",
            210,
            "select n as purchase, k::int as item, date '2023-01-01' + (n // #60_000)::int as day, (dice(n, 'u') % 20)::int as units,"
                    + " (dice(n, 't') % 100_000 * 0.01)::decimal(8, 2) as total, 'counter-' || dice(n, 'o') % 7 as outlet from "
                    + drawn("#20_000_000", "#110_000"),
            "ROW_GROUP_SIZE 1000000");
    static final Table ITEMS = ofQuery(
            "items.parquet",
            1,
            "select k::int as item, 'Ware ' || k as label, 'Aisle ' || k % 40 as aisle from range(#100_000) t(k)");
    static final Table RECALLS = ofQuery("recalls.csv", 1, "from range(0, #20_000_000, 4000) t(purchase)")
            .withIntegerKey("purchase");

    private SqlTables() {}

    /** Numbered rows, each with a {@code k} that is drawn evenly from the numbers below {@code keys}. */
    static String drawn(String rows, String keys) {
        return "(select n, (hash(n) % " + keys + ")::bigint as k from range(" + rows + ") t(n))";
    }

    private static String clicks(String rows) {
        return "select md5('a' || k)::uuid as account, n as click, 'page' || dice(n, 'p') % 50 as page,"
                + " dice(n, 'c') % 100_000 * 0.01 as cost,"
                + " make_timestamp((1_700_000_000 + dice(n, 's') % 31_000_000)::bigint * 1_000_000) as seen from "
                + drawn(rows, "#2_200_000");
    }

    private static String accounts(String numbers) {
        return "select md5('a' || k)::uuid as account, 'Name ' || k as alias, 'Town' || dice(k, 't') % 3000 as town,"
                + " dice(k, 'y') % 90 as years from " + numbers + " t(k)";
    }

    private static void writeReceiptParts(Path folder, DataFolder data) throws IOException {
        Files.createDirectory(folder);
        long rowsEach = (long) Math.ceil(RECEIPT_ROWS * data.scale() / PARTS);
        try (BufferedReader in = Files.newBufferedReader(data.make(RECEIPTS))) {
            String header = in.readLine();
            for (int part = 0; part < PARTS; part++) {
                try (Writer out = new BufferedWriter(
                        new OutputStreamWriter(new QuickGzip(folder.resolve(part + ".csv.gz")), UTF_8))) {
                    out.append(header).append('\n');
                    String line;
                    for (long row = 0; row < rowsEach && (line = in.readLine()) != null; row++) {
                        out.append(line).append('\n');
                    }
                }
            }
        }
    }

    /** As {@code gzip -1}. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(Path file) throws IOException {
            super(Files.newOutputStream(file), 1 << 16);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
