package dev.tenon.internal.data.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Unfit;
import dev.tenon.internal.words.Words;

/** {@code false} and {@code true}, in that order and in any letter case. */
final class BooleanValues implements ValueReader {
    private static final byte[] TRUE = "true".getBytes(UTF_8);
    private static final byte[] FALSE = "false".getBytes(UTF_8);

    private byte[] word = FALSE;

    private final String table;

    BooleanValues(String table) {
        this.table = table;
    }

    @Override
    public boolean read(Value value) {
        word = value.length() == TRUE.length ? TRUE : FALSE;
        boolean matches = value.length() == word.length;
        for (int index = 0; matches && index < word.length; index++) {
            matches = (value.bytes()[value.from() + index] | 0x20) == word[index];
        }
        return matches;
    }

    @Override
    public void appendKey(Block out) {
        out.append(word);
    }

    @Override
    public void appendOrder(Block out) {
        out.append(word);
    }

    @Override
    public BadRowException refusal(Value value) {
        return new BadRowException(
                Words.quoted(value.text()) + " is not true or false. " + Unfit.remedyForWord(value, table));
    }
}
