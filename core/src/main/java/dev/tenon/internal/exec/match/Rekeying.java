package dev.tenon.internal.exec.match;

import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.Matching;
import dev.tenon.internal.plan.expression.Side;
import java.util.Arrays;

/**
 * Copies rows under other keys. Under a loose key, a row's key is its <em>group</em>, which is its equal key after that
 * key's length, and then its loose value. So the rows of a group sort together, in the order of their values.
 */
public final class Rekeying {
    /** No UTF-8 text, null part or group starts with it. */
    private static final byte LONE = (byte) 0xFD;

    /** A length from here on takes four more bytes. */
    private static final int LONG_GROUP = 0x7F;

    private Rekeying() {}

    public static void appendGroup(Value equalKey, Block out) {
        out.append((byte) Math.min(equalKey.length(), LONG_GROUP));
        if (equalKey.length() >= LONG_GROUP) {
            int at = out.skip(Integer.BYTES);
            Bytes.putInt(out.bytes(), at, equalKey.length());
        }
        equalKey.appendTo(out);
    }

    public static void readGroup(byte[] bytes, int row, Value into) {
        int start = Row.keyStart(row);
        int length = bytes[start] < LONG_GROUP ? 1 + bytes[start] : 1 + Integer.BYTES + Bytes.getInt(bytes, start + 1);
        into.set(Kind.TEXT, bytes, start, length);
    }

    /** Reads the loose value that follows the group. */
    public static void readValue(byte[] bytes, int row, Value into) {
        readGroup(bytes, row, into);
        into.set(Kind.TEXT, bytes, into.to(), Row.firstSlot(bytes, row) - into.to());
    }

    /** A group's equal key, as it is shown. */
    public static String textOf(Value group) {
        int lengthBytes = group.bytes()[group.from()] < LONG_GROUP ? 1 : 1 + Integer.BYTES;
        return CompositeKey.text(Arrays.copyOfRange(group.bytes(), group.from() + lengthBytes, group.to()));
    }

    /** A key that only this row has, unless another is given it so as to be its partner. */
    public static void appendLoneKey(Side side, long id, Block out) {
        int at = out.skip(2 + Long.BYTES);
        out.bytes()[at] = LONE;
        out.bytes()[at + 1] = (byte) (side == Side.LEFT ? 0 : 1);
        Bytes.putLong(out.bytes(), at + 2, id);
    }

    /** Whether its key is a group and a value. */
    public static boolean hasValue(byte[] bytes, int row) {
        return !Row.hasBlankKey(bytes, row) && bytes[Row.keyStart(row)] != LONE;
    }

    /** Ends a row whose key has been ended, with the id and the slots of another. */
    public static void endAsCopy(byte[] bytes, int model, Block out, int row) {
        int slots = Row.firstSlot(bytes, model);
        out.append(bytes, slots, model + Row.length(bytes, model) - slots);
        Row.end(out, row, Row.id(bytes, model));
    }

    /** The same with another value in one slot, which may be {@link Matching#NO_SLOT}. */
    public static void endAsCopy(byte[] bytes, int model, int slot, Value value, Block out, int row) {
        if (slot == Matching.NO_SLOT) {
            endAsCopy(bytes, model, out, row);
            return;
        }
        int slots = Row.firstSlot(bytes, model);
        int replaced = slots;
        for (int passed = 0; passed < slot; passed++) {
            replaced = Row.nextSlot(bytes, replaced);
        }
        out.append(bytes, slots, replaced - slots);
        Row.appendSlot(out, value);
        int rest = Row.nextSlot(bytes, replaced);
        out.append(bytes, rest, model + Row.length(bytes, model) - rest);
        Row.end(out, row, Row.id(bytes, model));
    }

    /** Copies a row under its lone key, unless it has no value and so can match nothing already. */
    public static void appendAlone(Side side, byte[] bytes, int model, Block out) {
        if (!hasValue(bytes, model)) {
            out.appendRow(bytes, model);
            return;
        }
        int row = Row.begin(out);
        appendLoneKey(side, Row.id(bytes, model), out);
        Row.endKey(out, row);
        endAsCopy(bytes, model, out, row);
    }
}
