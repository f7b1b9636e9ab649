package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.type.DataType;
import java.util.UUID;

/** UUIDs, in lower case with dashes. */
final class UuidType extends ValueType {
    static final int BYTES = 16;

    UuidType() {
        super(BYTES, DataType.TEXT, Order.BYTES);
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        long high = Long.reverseBytes(Bytes.getLong(plain, from));
        out.append(new UUID(high, Long.reverseBytes(Bytes.getLong(plain, from + Long.BYTES))).toString());
    }

    @Override
    void parse(byte[] text, int from, int to, Block out) {
        UUID value = UUID.fromString(string(text, from, to));
        Plain.append(Long.reverseBytes(value.getMostSignificantBits()), Long.BYTES, out);
        Plain.append(Long.reverseBytes(value.getLeastSignificantBits()), Long.BYTES, out);
    }
}
