package dev.tenon.internal.accounting.hint;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.Match;
import dev.tenon.internal.data.key.NameKeyEncoder;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.plan.expression.TableColumn;
import java.util.Arrays;
import java.util.List;

/** Finds how a table writes a sampled name. The rule for names runs its words together, and nobody could search for that. */
final class WrittenName implements Lane {
    private final NameKeyEncoder encoder = new NameKeyEncoder();
    private final Block encoded = new Block();
    private final RowView row = new RowView();
    private final Value value = new Value();
    private final byte[] sought;
    private String found;

    private WrittenName(String sampled) {
        this.sought = sampled.getBytes(UTF_8);
        this.found = sampled;
    }

    /** Gives the sampled text itself if it is under another rule, or if its table cannot be read again. */
    static String of(String sampled, StepKeys keys, KeyPart part, Side side, Rereader rereader) {
        if (part.match() != Match.NAME || !(part.side(side).value().operation() instanceof TableColumn column)) {
            return sampled;
        }
        WrittenName search = new WrittenName(sampled);
        rereader.readValues(column.table(), List.of(part.side(side).value()), keys.rereadRows(), search);
        return search.found;
    }

    @Override
    public void accept(Block block) {
        for (int at = 0; at < block.length(); at += Row.length(block.bytes(), at)) {
            row.pointAt(block.bytes(), at);
            row.read(0, value);
            encoded.clear();
            if (!value.isNull()
                    && encoder.append(value, encoded)
                    && Arrays.equals(encoded.bytes(), 0, encoded.length(), sought, 0, sought.length)) {
                found = value.text();
                throw new StopEarly();
            }
        }
    }
}
