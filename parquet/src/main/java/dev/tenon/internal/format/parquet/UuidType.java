package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.type.Binaries;
import dev.tenon.internal.data.type.DataType;

/** UUIDs, as sixteen bytes. */
final class UuidType extends ValueType {
    UuidType() {
        super(Binaries.UUID_BYTES, DataType.of(DataType.Base.TEXT, DataType.Variety.UUID), Order.BYTES);
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        Binaries.appendUuid(plain, from, out);
    }

    @Override
    void parse(byte[] text, int from, int to, Block out) {
        Binaries.parseUuid(text, from, to, out);
    }
}
