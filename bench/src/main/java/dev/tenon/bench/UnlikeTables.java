package dev.tenon.bench;

import static dev.tenon.bench.SqlTables.drawn;
import static dev.tenon.bench.Table.ofQuery;
import static java.util.stream.Collectors.joining;

import java.util.stream.IntStream;

/** The tables of the suite unlike. */
final class UnlikeTables {
    private static final String STREET =
            "['улица Мира', 'Невский проспект', 'Тихий переулок'][1 + k % 3] || ', дом ' || k // 3 as street";
    private static final String URL =
            "'https://' || ['www', 'docs', 'shop'][1 + k % 3] || '.example.com/' || hex(k % 997) || '/page-' || k || '.html' as url";

    static final Table SURVEYS = ofQuery(
            "surveys.csv",
            530,
            "select " + answers(1, 40) + ", 'R-' || hex(k) as respondent, " + answers(41, 59) + " from "
                    + drawn("#2_000_000", "#400_000"));
    static final Table PANEL = ofQuery(
            "panel.csv",
            8,
            "select 'Region ' || k % 17 as region, 1940 + dice(k, 'b') % 65 as born, 'R-' || hex(k) as member from range(#300_000) t(k)");

    static final Table PARCELS = ofQuery(
            "parcels.tsv",
            390,
            "select n as parcel, " + STREET
                    + ", dice(n, 'g') % 30_000 as grams, ['ждёт', 'в пути'][1 + n % 2] as stage from "
                    + drawn("#6_000_000", "#1_000_000"));
    static final Table STREETS = ofQuery(
            "streets.tsv", 35, "select " + STREET + ", 100_000 + k % 9000 as postcode from range(#700_000) t(k)");

    static final Table PAYMENTS = ofQuery(
            "payments.csv",
            280,
            "select lpad(k::varchar, 12, '0') as holder, n as payment, dice(n, 's') % 1_000_000 * 0.01 - 2000 as balance,"
                    + " ['EUR', 'USD', 'JPY'][1 + n % 3] as currency from " + drawn("#8_000_000", "#1_000_000"));
    static final Table CARDS = ofQuery(
            "cards.csv",
            40,
            "select n as card, k as holder, ['basic', 'gold'][1 + n % 2] as tier from "
                    + drawn("#2_000_000", "#800_000"));

    static final Table CRAWLED = ofQuery(
            "crawled.csv.zst",
            40,
            "select [200, 200, 301, 404][1 + k % 4] as status, " + URL
                    + ", dice(k, 'b') % 900_000 as bytes from range(#3_000_000) t(k) order by dice(k, 'c')");
    static final Table INDEXED = ofQuery(
            "indexed.csv.zst",
            40,
            "select " + URL
                    + ", dice(k, 's') % 1000 * 0.001 as score, ['en', 'pt', 'ko'][1 + k % 3] as lang from range(#1_000_000, #4_000_000) t(k) order by dice(k, 'i')");

    static final Table READINGS = ofQuery(
            "readings.parquet",
            130,
            "select make_timestamp(1_700_000_000_000_000 + n * 250_000 + (dice(n, 't') % 1000)::bigint) as taken,"
                    + " if(dice(n, 'k') % 20 = 0, null, 'sensor/' || k) as sensor,"
                    + " if(dice(n, 'n') % 5 = 0, null, dice(n, 'c') % 1_000_000 / 7919 - 40) as celsius,"
                    + " if(dice(n, 'm') % 2 = 0, null, dice(n, 'h') % 1000 / 10) as humidity, n % 11 = 0 as alarm from "
                    + drawn("#8_000_000", "#50_000"),
            "COMPRESSION zstd");
    static final Table SENSORS = ofQuery(
            "sensors.csv",
            2,
            "select 'sensor/' || k as sensor, 'Hall ' || k % 300 || ', north' as site, if(k % 3 = 0, null, 'v' || k % 9) as firmware from range(#45_000) t(k)");

    private UnlikeTables() {}

    /** Columns of numbers, words and blanks. */
    private static String answers(int first, int last) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(column -> (column % 3 == 0
                                ? "['agree', 'disagree', 'unsure', null][1 + (dice(n, ?) % 4)::int] as q?"
                                : "dice(n, ?) % 1000 as q?")
                        .replace("?", String.valueOf(column)))
                .collect(joining(", "));
    }
}
