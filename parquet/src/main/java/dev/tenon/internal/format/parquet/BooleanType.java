package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.type.Booleans;
import dev.tenon.internal.data.type.DataType;

/** {@code true} and {@code false}. */
final class BooleanType extends WordType {
    BooleanType() {
        super(1, DataType.of(DataType.Base.BOOLEAN), Order.UNSIGNED);
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        out.append(Booleans.textOf(plain[from] != 0));
    }

    @Override
    long parseWord(byte[] text, int from, int to) {
        return Booleans.parse(text, from, to) ? 1 : 0;
    }
}
