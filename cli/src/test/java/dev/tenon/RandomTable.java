package dev.tenon;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * The same rows in DuckDB and in a file: a row number id, keys k and j, decimals n and m, a double f, words s, a date d, a
 * timestamp ts and a boolean b. All fractions are binary ones, so that doubles and decimals compute alike.
 *
 * @param storage how the file holds each column: as {@link #TEXT}, or as a type
 */
record RandomTable(Path file, Map<String, String> storage) {
    static final String TEXT = "text";
    static final List<String> DAYS = List.of("2024-01-31", "2024-02-29", "2024-03-01", "2024-03-02", "1969-12-31");
    static final List<String> CLOCKS = List.of("00:00:00", "10:00:00", "10:00:00.5", "10:00:00.125", "23:59:59.999");

    private static final List<String> COLUMNS = List.of("id", "k", "j", "n", "m", "f", "s", "d", "ts", "b");
    private static final String ORACLE_COLUMNS = "id int, k int, j int, n decimal(5, 1), m decimal(5, 1), f double,"
            + " s text, d date, ts timestamp, b boolean";

    static RandomTable write(Path folder, String name, int rowCount, Dice dice, Oracle oracle)
            throws SQLException, IOException {
        List<List<String>> rows = new ArrayList<>();
        StringJoiner values = new StringJoiner(", ", "; insert into " + name + " values ", "").setEmptyValue("");
        for (int id = 0; id < rowCount; id++) {
            rows.add(newRow(id, dice));
            values.add(("('" + String.join("', '", rows.get(id)) + "')").replace("''", "null"));
        }
        oracle.execute("create or replace table " + name + " (" + ORACLE_COLUMNS + ")" + values);
        // JSON Lines with no rows has no columns.
        String format = dice.pick("csv", "parquet", "parquet", rowCount == 0 ? "csv" : "jsonl");
        RandomTable table = new RandomTable(folder.resolve(name + "." + format), storageIn(format, dice));
        switch (format) {
            case "csv" -> table.writeCsv(rows);
            case "jsonl" -> table.writeJson(rows);
            default -> table.writeParquet(name, oracle);
        }
        return table;
    }

    /** A null is empty. */
    private static List<String> newRow(int id, Dice dice) {
        int low = dice.below(50) - 15;
        List<String> cells = new ArrayList<>(List.of(
                "" + dice.below(8),
                "" + dice.below(3),
                BigDecimal.valueOf(low * 5L, 1).toString(),
                BigDecimal.valueOf((low + dice.below(16) - 2) * 5L, 1).toString(),
                dice.pick("NaN", "NaN", "Infinity", "-Infinity", "-0.0", "0.0", "1.0", "2.0", "2.5", "-3.25", "10.0"),
                dice.pick("a", "ab", "abb", "b", "bab", "a%", "B", "é", "z"),
                dice.any(DAYS),
                dice.any(DAYS.subList(1, 4)) + " " + dice.any(CLOCKS),
                "" + dice.oneIn(2)));
        cells.replaceAll(cell -> dice.oneIn(8) ? "" : cell);
        cells.add(0, "" + id);
        return cells;
    }

    private static Map<String, String> storageIn(String format, Dice dice) {
        String key = dice.pick("int", "decimal(6,2)", "double");
        String precision = dice.pick("timestamp_ms", "timestamp", "timestamp_ns");
        String wide = dice.pick("decimal(9,3)", "decimal(30,4)");
        List<String> types = switch (format) {
            case "parquet" ->
                List.of("int", key, "bigint", "decimal(5,1)", wide, "double", TEXT, "date", precision, "bool");
            case "jsonl" -> List.of("int", key, "int", "decimal(5,1)", "decimal(5,1)", TEXT, TEXT, TEXT, TEXT, "bool");
            default -> COLUMNS.stream().map(column -> TEXT).toList();
        };
        Map<String, String> storage = new LinkedHashMap<>();
        COLUMNS.forEach(column -> storage.put(column, types.get(storage.size())));
        return storage;
    }

    private void writeCsv(List<List<String>> rows) throws IOException {
        List<String> lines = new ArrayList<>(List.of(String.join(",", COLUMNS)));
        rows.forEach(row -> lines.add(String.join(",", row)));
        Files.write(file, lines);
    }

    private void writeJson(List<List<String>> rows) throws IOException {
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringJoiner members = new StringJoiner(",", "{", "}");
            storage.forEach((column, type) ->
                    members.add('"' + column + "\":" + asJson(row.get(COLUMNS.indexOf(column)), type)));
            lines.add(members.toString());
        }
        Files.write(file, lines);
    }

    private static String asJson(String cell, String type) {
        return cell.isEmpty()
                ? "null"
                : switch (type) {
                    case TEXT -> '"' + cell.replace(' ', 'T') + '"';
                    case "decimal(6,2)" -> cell + ".00";
                    case "double" -> cell + "e0";
                    default -> cell;
                };
    }

    private void writeParquet(String name, Oracle oracle) throws SQLException {
        StringJoiner casts = new StringJoiner(", ");
        storage.forEach((column, type) -> casts.add(column + "::" + type + " as " + column));
        oracle.execute("copy (select " + casts + " from " + name + " order by id) to '" + file + "'");
    }
}
