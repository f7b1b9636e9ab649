package dev.tenon.bench;

/** The tables of the suite matching. */
final class MatchTables {
    static final Table TARIFFS = Table.ofQuery(
            "tariffs.csv",
            70,
            "select 'page' || n % 50 as page, make_timestamp((1_700_000_000 + n // 50 * (31_000_000 * 50 // #2_000_000))::bigint * 1_000_000) as since,"
                    + " hash(n) % 9999 as tariff from range(#2_000_000) t(n) order by hash(n)");

    static final Table STATEMENT = payments("statement.csv", 1, "payment", "paid", 0);
    static final Table LEDGER = payments("ledger.csv", 1, "entry", "booked", 40);
    static final Table LONG_STATEMENT = payments("long_statement.csv", 10, "payment", "paid", 0);
    static final Table LONG_LEDGER = payments("long_ledger.csv", 10, "entry", "booked", 40);

    private MatchTables() {}

    /** Half are of one amount. They are 100 s apart, so that each one's closest is the other table's of the same number. */
    private static Table payments(String name, int millions, String number, String time, int mostSecondsLate) {
        return Table.ofQuery(
                name,
                35 * millions,
                ("select n as %s, case when n %% 2 = 0 then 9.99 else (hash(n) %% 100_000 * 0.01)::decimal(8, 2) end as amount,"
                                + " make_timestamp((1_000_000_000 + n * 100 + hash(n + 1) %% %d)::bigint * 1_000_000) as %s"
                                + " from range(#%d_000_000) t(n) order by hash(n + %d)")
                        .formatted(number, mostSecondsLate + 1, time, millions, mostSecondsLate));
    }
}
