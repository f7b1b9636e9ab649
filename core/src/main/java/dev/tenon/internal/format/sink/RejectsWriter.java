package dev.tenon.internal.format.sink;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.Format;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Place;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.io.FileNames;
import dev.tenon.internal.format.text.TextStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the rows that were set aside, with the place and the reason of each. */
public final class RejectsWriter implements AutoCloseable {
    private static final int BLOCK_BYTES = 64 << 10;

    private final TableSink sink;
    private final Lane lane;
    private final Block rows = new Block();
    private final Map<String, Reject> firstByTable = new HashMap<>();

    private record Reject(Place place, String reason) {}

    public RejectsWriter(TableSink sink) {
        this.sink = sink;
        this.lane = sink.newLane(false);
    }

    /** CSV, compressed if the path says so. */
    public static OutputFormat formatFor(String path) {
        List<Column> columns = new ArrayList<>();
        for (String name : List.of("table", "file", "line", "reason", "text")) {
            columns.add(new Column(name, DataType.TEXT));
        }
        return new OutputFormat(
                Format.CSV,
                columns,
                /* header= */ true,
                TextStyle.csv(),
                /* rendered= */ false,
                FileNames.compressionOf(path),
                UTF_8.name(),
                /* byteOrderMark= */ false);
    }

    public synchronized void add(String table, Place place, String reason, String text) {
        // Workers come here in no order.
        Reject first = firstByTable.get(table);
        int byFile = first == null ? -1 : place.file().compareTo(first.place.file());
        if (first == null || byFile < 0 || (byFile == 0 && place.number() < first.place.number())) {
            firstByTable.put(table, new Reject(place, reason));
        }
        int row = Row.beginWithoutKey(rows);
        for (String field : List.of(table, place.file(), Long.toString(place.number()), reason, text)) {
            Row.appendSlot(rows, Value.of(Kind.TEXT, field));
        }
        Row.end(rows, row, 0);
        if (rows.length() >= BLOCK_BYTES) {
            flush();
        }
    }

    /** The place and reason of each table's first reject, by the table's name. */
    public synchronized Map<String, String> firstRejects() {
        Map<String, String> described = new HashMap<>();
        firstByTable.forEach((table, first) ->
                described.put(table, first.place.file() + ", " + first.place.position() + ": " + first.reason));
        return described;
    }

    private void flush() {
        if (rows.rows() > 0) {
            lane.accept(rows);
        }
        rows.clear();
    }

    /** Completes the file. */
    public synchronized void finish() {
        flush();
        sink.finish();
    }

    @Override
    public void close() {
        sink.close();
    }
}
