package dev.tenon.internal.data.key;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Digits;
import dev.tenon.internal.data.type.Unfit;
import dev.tenon.internal.words.Words;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * IP addresses. One of IPv4 is the same as its mapped form, {@code ::ffff:10.0.0.1}, and comes before those of IPv6. They
 * are parsed by hand, since the JDK would ask DNS about text that is not one.
 */
public final class AddressValues implements ValueReader {
    private static final int GROUPS = 8;
    private static final int MAPPED = 0xFFFF;

    private final int[] groups = new int[GROUPS];

    private final String table;

    public AddressValues(String table) {
        this.table = table;
    }

    @Override
    public boolean read(Value value) {
        Arrays.fill(groups, 0);
        groups[GROUPS - 3] = MAPPED;
        return readDotted(value.bytes(), value.from(), value.to(), GROUPS - 2)
                || readColons(value.bytes(), value.from(), value.to());
    }

    /** Reads IPv4 into two groups. Zeros that pad a part do not make it octal. */
    private boolean readDotted(byte[] bytes, int from, int to, int firstGroup) {
        int address = 0;
        int at = from;
        for (int part = 0; part < 4; part++, at++) {
            int start = at;
            int number = 0;
            for (; at < to && at < start + 3 && Digits.isDigit(bytes[at]); at++) {
                number = number * 10 + bytes[at] - '0';
            }
            if (at == start || number > 255 || (part < 3 ? at == to || bytes[at] != '.' : at != to)) {
                return false;
            }
            address = address << Byte.SIZE | number;
        }
        groups[firstGroup] = address >>> Short.SIZE;
        groups[firstGroup + 1] = address & 0xFFFF;
        return true;
    }

    private boolean readColons(byte[] bytes, int from, int to) {
        boolean startsWithGap = to - from >= 2 && bytes[from] == ':' && bytes[from + 1] == ':';
        int gap = startsWithGap ? 0 : -1;
        int at = startsWithGap ? from + 2 : from;
        int count = 0;
        while (at < to) {
            if (count <= GROUPS - 2 && readDotted(bytes, at, to, count)) {
                count += 2;
                break;
            }
            int start = at;
            int group = 0;
            for (; at < to && at < start + 4 && HexFormat.isHexDigit(bytes[at]); at++) {
                group = group << 4 | HexFormat.fromHexDigit(bytes[at]);
            }
            if (at == start || count == GROUPS || (at < to && (bytes[at++] != ':' || at == to))) {
                return false;
            }
            groups[count++] = group;
            if (at < to && bytes[at] == ':' && gap < 0) {
                gap = count;
                at++;
            }
        }
        if (gap < 0 || count == GROUPS) {
            return gap < 0 && count == GROUPS;
        }
        System.arraycopy(groups, gap, groups, gap + GROUPS - count, count - gap);
        Arrays.fill(groups, gap, gap + GROUPS - count, 0);
        return true;
    }

    private boolean isVersion4() {
        return groups[5] == MAPPED && (groups[0] | groups[1] | groups[2] | groups[3] | groups[4]) == 0;
    }

    @Override
    public void appendKey(Block out) {
        boolean dotted = isVersion4();
        for (int group = dotted ? GROUPS - 2 : 0; group < GROUPS; group++) {
            if (dotted) {
                Digits.append(groups[group] >>> Byte.SIZE, out);
                out.append((byte) '.');
                Digits.append(groups[group] & 0xFF, out);
            } else {
                appendHex(groups[group], out);
            }
            if (group < GROUPS - 1) {
                out.append((byte) (dotted ? '.' : ':'));
            }
        }
    }

    private static void appendHex(int group, Block out) {
        for (int shift = 12; shift >= 0; shift -= 4) {
            if (shift == 0 || group >>> shift != 0) {
                out.append((byte) Character.forDigit(group >>> shift & 0xF, 16));
            }
        }
    }

    @Override
    public void appendOrder(Block out) {
        boolean dotted = isVersion4();
        out.append((byte) (dotted ? 4 : 6));
        for (int group = dotted ? GROUPS - 2 : 0; group < GROUPS; group++) {
            OrderBytes.appendBigEndian(groups[group], Short.BYTES, out);
        }
    }

    @Override
    public BadRowException refusal(Value value) {
        return new BadRowException(
                Words.quoted(value.text()) + " is not an IP address. " + Unfit.remedyForWord(value, table));
    }
}
