package dev.tenon.internal.exec.fuzzy;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.similar.Candidate;
import dev.tenon.internal.exec.match.Rekeying;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A reusable view of a left row that is looking for its partner. As a row, it has its group and text for a key. */
final class Lookup {
    final Value group = new Value();
    final Value text = new Value();

    /** Null if no review is written. */
    final Value line = new Value();

    final List<Candidate> candidates = new ArrayList<>();
    long id;

    /** Its number among the left rows of its group. */
    long place;

    /** Takes a row that has only its line so far. */
    void readNew(byte[] bytes, int row) {
        Rekeying.readGroup(bytes, row, group);
        Rekeying.readValue(bytes, row, text);
        line.setSlot(bytes, Row.firstSlot(bytes, row));
        id = Row.id(bytes, row);
        candidates.clear();
    }

    void read(byte[] bytes, int row) {
        readNew(bytes, row);
        ByteBuffer state = ByteBuffer.wrap(bytes, line.to() + Row.SLOT_HEADER_BYTES, Row.slotLength(bytes, line.to()));
        place = state.getLong();
        while (state.hasRemaining()) {
            candidates.add(Candidate.readFrom(state));
        }
    }

    void appendTo(Block out) {
        int row = Row.begin(out);
        group.appendTo(out);
        text.appendTo(out);
        Row.endKey(out, row);
        Row.appendSlot(out, line);
        int size = Long.BYTES;
        for (Candidate candidate : candidates) {
            size += candidate.sizeBytes();
        }
        int slot = Row.beginSlot(out);
        int at = out.skip(size);
        ByteBuffer state = ByteBuffer.wrap(out.bytes(), at, size).putLong(place);
        for (Candidate candidate : candidates) {
            candidate.writeTo(state);
        }
        Row.endSlot(out, slot, Kind.TEXT);
        Row.end(out, row, id);
    }
}
