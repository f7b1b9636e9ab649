package dev.tenon.internal.format.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.type.DataType;
import java.util.Arrays;

/** {@code true} and {@code false}. */
final class BooleanType extends WordType {
    private static final byte[] TRUE = "true".getBytes(UTF_8);
    private static final byte[] FALSE = "false".getBytes(UTF_8);

    BooleanType() {
        super(1, DataType.of(DataType.Base.BOOLEAN), Order.UNSIGNED);
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        out.append(plain[from] != 0 ? TRUE : FALSE);
    }

    @Override
    long parseWord(byte[] text, int from, int to) {
        boolean value = Arrays.equals(text, from, to, TRUE, 0, TRUE.length);
        require(value || Arrays.equals(text, from, to, FALSE, 0, FALSE.length));
        return value ? 1 : 0;
    }
}
