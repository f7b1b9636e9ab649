package dev.tenon.bench;

import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;

/** The synthetic tables. A left key is drawn from a range a ninth wider than the right's, so that 90% match. */
final class Tables {
    private static final long LEFT_ROWS = 10_000_000;
    private static final long PRODUCT_ROWS = 100_000;
    private static final long PEOPLE_ROWS = 1_000_000;
    private static final long USER_KEYS = 1_000_000;
    private static final long NETWORK_ROWS = 100_000;
    private static final long ADDRESSES_PER_NETWORK = 40_000;
    private static final long FIRST_EPOCH_DAY = 19_000;

    private static final String[] CHANNELS = {"web", "store", "phone", "app", "partner"};
    private static final String[] CATEGORIES = {"garden", "toys", "kitchen", "books", "tools", "sports"};
    private static final String[] STATES = {"open", "closed", "waiting", "solved"};
    private static final String[] ACTIONS = {"view", "click", "search", "purchase", "share"};
    private static final String[] FIRST_NAMES = {"Ana", "Björn", "Chen", "Dmitri", "Fatima", "José", "Mary", "Noor"};
    private static final String[] LAST_NAMES = {"Garcia", "Kowalski", "Müller", "Okafor", "Smith", "Tanaka"};
    private static final String[] CITIES = {"Austin, TX", "Lagos", "São Paulo", "Portland, OR", "Hamburg", "Singapore"};
    private static final String[] WORDS = ("the order arrived late and my invoice shows a wrong total please refund it"
                    + " we cannot log in since Monday after update printer still fails when I try to export report"
                    + " hello, thanks, again, however, sorry, \"urgent\" \"fixed\" today.\n café")
            .split(" ");

    static final Table SALES = sales("sales.csv", 440, PRODUCT_ROWS * 10 / 9);
    static final Table SPARSE_SALES = sales("sparse_sales.csv", 460, PRODUCT_ROWS * 100);
    static final Table PRODUCTS = generated(
            "products.csv",
            3,
            PRODUCT_ROWS,
            "product_id,product,category,grams",
            List.of("product_id"),
            row -> row.add(row.shuffled(row.scaled(PRODUCT_ROWS)))
                    .add("Product ", row.rowNumber())
                    .add(row.oneOf(CATEGORIES))
                    .add(row.upTo(999)));

    static final Table BIG_LEFT = big("big_left.csv", 1, "a", 0);
    static final Table BIG_RIGHT = big("big_right.csv", 1, "b", 10);
    static final Table TENFOLD_LEFT = big("tenfold_left.csv", 10, "a", 0);
    static final Table TENFOLD_RIGHT = big("tenfold_right.csv", 10, "b", 10);

    static final Table TICKETS = tickets("tickets.csv", "customer");
    static final Table PEOPLE = people("people.csv", "customer");
    static final Table MIXED_CASE_TICKETS = tickets("mixed_tickets.csv", "Customer");
    static final Table MIXED_CASE_PEOPLE = people("mixed_people.csv", "Customer");

    static final Table EVENTS = generated(
            "events.csv",
            290,
            LEFT_ROWS,
            "event_id,user_id,epoch_second,action",
            List.of("user_id"),
            row -> row.add(row.rowNumber())
                    .add(row.upTo(2) == 1 ? 1 : 1 + row.logUniformUpTo(row.scaled(USER_KEYS)))
                    .add(1_700_000_000 + row.upTo(30_000_000))
                    .add(row.oneOf(ACTIONS)));
    static final Table USERS = generated(
            "users.csv",
            40,
            2 * USER_KEYS,
            "user_id,segment,score",
            List.of("user_id"),
            row -> row.add((row.shuffled(row.scaled(2 * USER_KEYS)) + 1) / 2)
                    .add("group", row.upTo(999))
                    .add(row.upTo(999)));

    static final Table VISITS = generated(
            "visits.csv",
            440,
            LEFT_ROWS,
            "visit_id,ip,day,action,bytes",
            List.of("ip"),
            row -> row.add(row.rowNumber())
                    .add(row.upTo(row.scaled(NETWORK_ROWS) * ADDRESSES_PER_NETWORK))
                    .addDate(FIRST_EPOCH_DAY + row.upTo(1000))
                    .add(row.oneOf(ACTIONS))
                    .add(row.upTo(9_999_999)));
    static final Table NETWORKS =
            generated("networks.csv", 3, NETWORK_ROWS, "lo,hi,network", List.of("lo", "hi"), row -> {
                long end = row.shuffled(row.scaled(NETWORK_ROWS)) * ADDRESSES_PER_NETWORK;
                long gap = row.upTo(ADDRESSES_PER_NETWORK / 5);
                row.add(end - ADDRESSES_PER_NETWORK + gap).add(end).add("AS", row.rowNumber());
            });

    static final Table STAFF = literal("staff.csv", "name,team_id\nAna,1\nChen,2\nMary,1\nNoor,3\nOmar,5\n");
    static final Table TEAMS = literal("teams.csv", "team_id,team\n1,sales\n2,design\n3,legal\n4,audit\n5,support\n");

    private Tables() {}

    static Table parquet(Table csv) {
        return new Table(
                csv.name() + ".parquet",
                csv.megabytes() / 3,
                List.of(),
                (file, data) -> DuckDb.execute(DuckDb.copy("FROM " + DuckDb.literal(data.make(csv)), file.toString())));
    }

    static Table gzip(Table csv) {
        return new Table(csv.fileName() + ".gz", csv.megabytes() / 3, csv.integerKeys(), (file, data) -> {
            try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file), 1 << 16)) {
                Files.copy(data.make(csv), out);
            }
        });
    }

    private static Table sales(String fileName, int megabytes, long productIds) {
        return generated(
                fileName,
                megabytes,
                LEFT_ROWS,
                "sale_id,product_id,store,day,quantity,price,channel",
                List.of("product_id"),
                row -> row.add(row.rowNumber())
                        .add(row.upTo(row.scaled(productIds)))
                        .add(row.upTo(500))
                        .addDate(FIRST_EPOCH_DAY + row.upTo(1000))
                        .add(row.upTo(99))
                        .addDecimal(row.upTo(50_000), 2)
                        .add(row.oneOf(CHANNELS)));
    }

    /** Three integers of rising cardinality, the same three as text, and a decimal. The third is the unique key. */
    private static Table big(String fileName, int times, String columnPrefix, int keyShiftPercent) {
        long rows = times * LEFT_ROWS;
        String header = "#1,#2,id,#4,#5,#6,#7".replace("#", columnPrefix);
        return generated(fileName, times * 425, rows, header, List.of("id"), row -> {
            long few = row.upTo(10);
            long many = row.upTo(10_000);
            long key = row.shuffled(row.scaled(rows)) + row.scaled(rows) * keyShiftPercent / 100;
            row.add(few).add(many).add(key).add("id", few).add("id", many).add("id", key);
            row.addDecimal(row.upTo(70_000), 3);
        });
    }

    private static Table tickets(String fileName, String user) {
        return generated(
                fileName,
                435,
                2_500_000,
                "ticket_id,email,opened,state,body",
                List.of(),
                row -> row.add(row.rowNumber())
                        .add(email(user, row.upTo(row.scaled(PEOPLE_ROWS * 10 / 9))))
                        .addDate(FIRST_EPOCH_DAY + row.upTo(1000))
                        .add(row.oneOf(STATES))
                        .addQuoted(prose(row)));
    }

    private static Table people(String fileName, String user) {
        return generated(
                fileName,
                60,
                PEOPLE_ROWS,
                "email,name,city",
                List.of(),
                row -> row.addQuoted(email(user, row.shuffled(row.scaled(PEOPLE_ROWS))))
                        .addQuoted(row.oneOf(LAST_NAMES) + ", " + row.oneOf(FIRST_NAMES))
                        .addQuoted(row.oneOf(CITIES)));
    }

    private static String email(String user, long person) {
        return user + person + "@example.com";
    }

    private static String prose(RowWriter row) {
        StringBuilder prose = new StringBuilder(row.oneOf(WORDS));
        for (long words = 3 + row.upTo(32); words > 0; words--) {
            prose.append(' ').append(row.oneOf(WORDS));
        }
        return prose.toString();
    }

    private static Table literal(String fileName, String text) {
        return new Table(fileName, 0, List.of(), (file, data) -> Files.writeString(file, text));
    }

    static Table generated(
            String fileName,
            int megabytes,
            long rows,
            String header,
            List<String> integerKeys,
            Consumer<RowWriter> fields) {
        return new Table(fileName, megabytes, integerKeys, (file, data) -> {
            try (RowWriter writer = new RowWriter(file, fileName.hashCode(), data.scale())) {
                writer.add(header).endRow();
                for (long left = writer.scaled(rows); left > 0; left--) {
                    fields.accept(writer);
                    writer.endRow();
                }
            }
        });
    }
}
