package dev.tenon;

import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;

/** DuckDB. */
final class Oracle implements AutoCloseable {
    private final Connection connection;

    /** @param lines with commas between the cells, and nothing for a null */
    record Answer(List<String> types, List<String> lines) {
        List<String> rows() {
            return respell(lines);
        }

        /** Gives each value of such lines one spelling, whatever its scale or precision. */
        List<String> respell(List<String> others) {
            List<String> rows = new ArrayList<>();
            for (String line : others) {
                String[] cells = line.split(",", -1);
                for (int column = 0; column < Math.min(cells.length, types.size()); column++) {
                    cells[column] = respell(cells[column], types.get(column));
                }
                rows.add(String.join(",", cells));
            }
            return rows;
        }

        private static String respell(String cell, String type) {
            if (cell.isEmpty()
                    || type.equals("VARCHAR")
                    || type.equals("BOOLEAN")
                    || cell.endsWith("Infinity")
                    || cell.equals("NaN")) {
                return cell;
            }
            return type.equals("DATE") || type.equals("TIMESTAMP")
                    ? LocalDateTime.parse(cell.contains(":") ? cell.replace(' ', 'T') : cell + "T00:00")
                            .toString()
                    : new BigDecimal(cell).stripTrailingZeros().toPlainString();
        }
    }

    Oracle() throws SQLException {
        connection = DriverManager.getConnection("jdbc:duckdb:");
        execute("set threads = 1");
    }

    void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    Answer select(String sql) throws SQLException {
        Answer answer = new Answer(new ArrayList<>(), new ArrayList<>());
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                answer.types.add(result.getMetaData().getColumnTypeName(column));
            }
            while (result.next()) {
                StringJoiner line = new StringJoiner(",");
                for (int column = 1; column <= answer.types.size(); column++) {
                    line.add(Objects.toString(result.getString(column), ""));
                }
                answer.lines.add(line.toString());
            }
        } catch (SQLException e) {
            throw new SQLException(sql, e);
        }
        return answer;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
