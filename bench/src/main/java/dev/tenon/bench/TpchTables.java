package dev.tenon.bench;

import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.util.List;

/** TPC-H tables, pipe-separated, with headers. */
final class TpchTables {
    static final Table LINEITEM = table(TpchTable.LINE_ITEM, 770, "l_orderkey", "l_partkey", "l_suppkey");
    static final Table ORDERS = table(TpchTable.ORDERS, 170, "o_orderkey");
    static final Table PART = table(TpchTable.PART, 24, "p_partkey");
    static final Table SUPPLIER = table(TpchTable.SUPPLIER, 1, "s_suppkey");

    private TpchTables() {}

    private static <E extends TpchEntity> Table table(TpchTable<E> source, int megabytes, String... integerKeys) {
        return new Table(source.getTableName() + ".psv", megabytes, List.of(integerKeys), (file, data) -> {
            try (RowWriter writer = new RowWriter(file, 0, data.scale())) {
                source.getColumns().forEach(column -> writer.add(column.getColumnName()));
                writer.endRow();
                // The library's own toLine() goes through String.format, which is several times slower.
                for (E entity : source.createGenerator(data.scale(), 1, 1)) {
                    source.getColumns().forEach(column -> add(writer, column, entity));
                    writer.endRow();
                }
            }
        });
    }

    private static <E extends TpchEntity> void add(RowWriter writer, TpchColumn<E> column, E entity) {
        switch (column.getType().getBase()) {
            case IDENTIFIER -> writer.add(column.getIdentifier(entity));
            case INTEGER -> writer.add(column.getInteger(entity));
            case DATE -> writer.addDate(column.getDate(entity));
            case VARCHAR -> writer.add(column.getString(entity));
            case DOUBLE -> writer.addDecimal(Math.round(column.getDouble(entity) * 100), 2);
        }
    }
}
