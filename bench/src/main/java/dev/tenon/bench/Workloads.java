package dev.tenon.bench;

import static dev.tenon.bench.Tables.gzip;
import static dev.tenon.bench.Tables.parquet;
import static dev.tenon.bench.Workload.Kind.ANTI;
import static dev.tenon.bench.Workload.Kind.FULL;
import static dev.tenon.bench.Workload.Kind.INNER;
import static dev.tenon.bench.Workload.Kind.LEFT;
import static dev.tenon.bench.Workload.Kind.RIGHT;
import static dev.tenon.bench.Workload.Kind.SEMI;
import static dev.tenon.bench.Workload.join;

import dev.tenon.bench.Workload.Keys;
import java.util.List;
import java.util.stream.Stream;

/** Every workload. */
final class Workloads {
    static final Workload LOOKUP = inner("lookup", Tables.SALES, Tables.PRODUCTS, "product_id");
    static final Workload SWAPPED = inner("swapped", Tables.PRODUCTS, Tables.SALES, "product_id");
    static final Workload SPARSE = inner("sparse", Tables.SPARSE_SALES, Tables.PRODUCTS, "product_id");
    static final Workload BIG = inner("big", Tables.BIG_LEFT, Tables.BIG_RIGHT, "id");
    static final Workload BIG_X10 = inner("big-x10", Tables.TENFOLD_LEFT, Tables.TENFOLD_RIGHT, "id");
    static final Workload PROSE = inner("prose", Tables.TICKETS, Tables.PEOPLE, "email");
    static final Workload MIXED_CASE =
            inner("mixed-case", Tables.MIXED_CASE_TICKETS, Tables.MIXED_CASE_PEOPLE, "email");
    static final Workload SKEW = inner("skew", Tables.EVENTS, Tables.USERS, "user_id");
    static final Workload FIVE_ROWS = inner("five-rows", Tables.STAFF, Tables.TEAMS, "team_id");
    static final Workload TPCH = join(
                    "tpch", TpchTables.LINEITEM, INNER, TpchTables.ORDERS, new Keys("l_orderkey", "o_orderkey"))
            .to("psv")
            .tryingTypings();
    static final Workload RANGE = Workload.sql(
                    "range",
                    List.of(Tables.VISITS, Tables.NETWORKS),
                    "select visit_id, ip, day, action, bytes, lo, hi, network from visits join networks on ip between lo and hi")
            .tryingTypings();
    static final Workload STAR = Workload.sql(
                    "star",
                    List.of(TpchTables.LINEITEM, TpchTables.ORDERS, TpchTables.PART, TpchTables.SUPPLIER),
                    "select l_orderkey, l_linenumber, l_quantity, l_extendedprice, l_shipdate, o_custkey, o_orderdate,"
                            + " o_orderpriority, p_name, p_brand, s_name, s_phone from lineitem"
                            + " join orders on l_orderkey = o_orderkey join part on l_partkey = p_partkey"
                            + " join supplier on l_suppkey = s_suppkey")
            .to("psv")
            .tryingTypings();

    static final List<Workload> SPEED = List.of(LOOKUP, BIG, PROSE, SKEW, TPCH);

    static final List<Workload> FORMATS = List.of(
            join("parquet", parquet(Tables.SALES), INNER, parquet(Tables.PRODUCTS), "product_id")
                    .to("parquet")
                    .withPolars(null),
            inner("gzip-to-parquet", gzip(Tables.SALES), gzip(Tables.PRODUCTS), "product_id")
                    .to("parquet")
                    .withPolars(null),
            inner("gzip", gzip(Tables.SALES), gzip(Tables.PRODUCTS), "product_id")
                    .withPolars(null));

    static final List<Workload> TEXT = List.of(
            join("uuid", SqlTables.CLICKS, INNER, SqlTables.ACCOUNTS, "account"),
            join("composite", SqlTables.RECEIPTS, LEFT, SqlTables.PRICES, "day,shop,article"),
            join("quoted", SqlTables.QUOTED_CLICKS, FULL, SqlTables.QUOTED_ACCOUNTS, "account"),
            join("chinese", SqlTables.DELIVERIES, INNER, SqlTables.COMPANIES, "company"),
            join("ignore-case", SqlTables.MAILINGS, INNER, SqlTables.SUBSCRIBERS, "email")
                    .with(
                            "-i",
                            "select l.*, subscriber from l join r on lower(l.email) = lower(r.email)",
                            "(key => l.withColumn(key).join(r.withColumn(key).drop('email'), {on: 'key'}).drop('key'))"
                                    + "(pl.col('email').str.toLowerCase().alias('key'))"),
            join("few-on-the-left", SqlTables.FEW_ACCOUNTS, INNER, SqlTables.CLICKS, "account"),
            join("large-on-the-right", SqlTables.ACCOUNTS, INNER, SqlTables.CLICKS, "account"),
            join("gzip-folder", SqlTables.RECEIPT_PARTS, INNER, SqlTables.PRICES, "day,shop,article"));

    static final List<Workload> TYPED = List.of(
            join("parquet-uuid", parquet(SqlTables.CLICKS), INNER, parquet(SqlTables.ACCOUNTS), "account")
                    .to("parquet"),
            join("parquet-lookup", SqlTables.PURCHASES, LEFT, SqlTables.ITEMS, "item")
                    .to("parquet"),
            join("parquet-to-csv", SqlTables.PURCHASES, INNER, SqlTables.ITEMS, "item"),
            join("parquet-few", SqlTables.PURCHASES, SEMI, SqlTables.RECALLS, "purchase"),
            join("json-lines", SqlTables.JSON_CLICKS, INNER, SqlTables.JSON_ACCOUNTS, "account")
                    .to("jsonl"));

    static final Workload SORTED = join("sorted", SqlTables.CLICKS, INNER, SqlTables.ACCOUNTS, "account")
            .with(
                    "--sort town,click",
                    "from l join r using (account) order by town, click::bigint",
                    "l.join(r, {on: 'account'}).sort([pl.col('town'), pl.col('click').cast(pl.Int64)])");

    static final Workload AS_OF = join("as-of", SqlTables.CLICKS, INNER, MatchTables.TARIFFS, "page")
            .with(
                    "--asof seen=since",
                    "select l.*, since, tariff from l asof join r on l.page = r.page and seen::timestamp >= since::timestamp",
                    null);

    static final Workload RECONCILE = reconciliation("reconcile", MatchTables.STATEMENT, MatchTables.LEDGER);
    static final Workload RECONCILE_X10 =
            reconciliation("reconcile-x10", MatchTables.LONG_STATEMENT, MatchTables.LONG_LEDGER);

    static final Workload SIMILAR = similarNames("similar", NameTables.SIGNUPS, NameTables.CONTACTS);
    static final Workload SIMILAR_X10 = similarNames("similar-x10", NameTables.MANY_SIGNUPS, NameTables.MANY_CONTACTS);

    /** These show whether gains carry over, which they can only as long as nothing is tuned for them. */
    static final List<Workload> UNLIKE = List.of(
            join("wide", UnlikeTables.SURVEYS, INNER, UnlikeTables.PANEL, new Keys("respondent", "member"))
                    .with(
                            "--select region,q57,respondent,q3,q31",
                            "select region, q57, respondent, q3, q31 from l join r on respondent = member",
                            "l.join(r, {leftOn: 'respondent', rightOn: 'member'}).select('region', 'q57', 'respondent', 'q3', 'q31')"),
            join("cyrillic-anti", UnlikeTables.PARCELS, ANTI, UnlikeTables.STREETS, "street"),
            join("padded-first", UnlikeTables.PAYMENTS, LEFT, UnlikeTables.CARDS, "holder")
                    .with(
                            "--match number --multiple first",
                            "select l.*, card, tier from l left join (select distinct on (holder) * from r order by card::bigint) r"
                                    + " on l.holder::bigint = r.holder::bigint",
                            "(key => l.withColumn(key).join(r.withColumn(key).drop('holder').unique({subset: ['key'], keep: 'first'}),"
                                    + " {on: 'key', how: 'left'}).drop('key'))(pl.col('holder').cast(pl.Int64).alias('key'))"),
            join("zstd-right", UnlikeTables.CRAWLED, RIGHT, UnlikeTables.INDEXED, "url")
                    .withPolars(
                            "r.join(l, {on: 'url', how: 'left'}).select('status', 'url', 'bytes', 'score', 'lang')"),
            join("parquet-nulls", UnlikeTables.READINGS, LEFT, UnlikeTables.SENSORS, "sensor")
                    .to("parquet"));

    static final List<Workload> ALL = Stream.of(
                    SPEED,
                    TEXT,
                    TYPED,
                    UNLIKE,
                    FORMATS,
                    List.of(AS_OF, RECONCILE, RECONCILE_X10, SIMILAR, SIMILAR_X10),
                    List.of(SORTED, MIXED_CASE, SWAPPED, SPARSE, BIG_X10, FIVE_ROWS, RANGE, STAR))
            .flatMap(List::stream)
            .toList();

    private Workloads() {}

    /** No peer can match so. The query only gives the answer, which the tables were made to have. */
    private static Workload reconciliation(String name, Table statement, Table ledger) {
        return join(name, statement, INNER, ledger, "amount")
                .with(
                        "--nearest paid=booked --one-to-one",
                        "select l.*, entry, booked from l join r on payment = entry",
                        null);
    }

    private static Workload similarNames(String name, Table signups, Table contacts) {
        return join(name, signups, INNER, contacts, new Keys("typed", "name"))
                .with(
                        "--fuzzy typed=name",
                        "select meant, arg_max(contact, jaro_winkler_similarity(typed, name)) as contact from l, r group by meant",
                        null);
    }

    static Workload named(String name) {
        return ALL.stream().filter(each -> each.name().equals(name)).findFirst().orElseThrow();
    }

    private static Workload inner(String name, Table left, Table right, String key) {
        return join(name, left, INNER, right, key).tryingTypings();
    }
}
