package dev.tenon.internal.data.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Digits;
import dev.tenon.internal.data.type.Unfit;
import dev.tenon.internal.words.Words;

/** Numbers as accounts write them: with one currency, and negative in brackets or with the minus at either end. */
final class AmountValues implements ValueReader {
    private final NumberValues numbers;
    private final Origin origin;

    /** Zero if digits are not grouped. */
    private final byte groupMark;

    private final Block bare = new Block(32);
    private final Value bareValue = new Value();

    private byte[] bytes = new byte[0];
    private int from;
    private int to;
    private int signs;
    private boolean negative;

    AmountValues(Origin origin) {
        this.origin = origin;
        numbers = new NumberValues(Domain.NUMBER, origin);
        Character mark = origin.notation().decimalMark();
        groupMark = (byte) (mark == null ? 0 : mark == '.' ? ',' : '.');
    }

    @Override
    public boolean read(Value value) {
        return numbers.read(value) || (undress(value) && numbers.read(bareNumber()));
    }

    /** Narrows the view to what should be digits and marks. Signs may stand outside the currency or inside it. */
    private boolean undress(Value value) {
        bytes = value.bytes();
        from = value.from();
        to = value.to();
        signs = 0;
        negative = false;
        stripSigns();
        int before = Currencies.lengthAtStart(bytes, from, to);
        from += before;
        to -= before == 0 ? Currencies.lengthAtEnd(bytes, from, to) : 0;
        stripSigns();
        return signs <= 1 && from < to;
    }

    private void stripSigns() {
        while (from < to) {
            if (bytes[from] == ' ') {
                from++;
            } else if (bytes[to - 1] == ' ') {
                to--;
            } else if (bytes[from] == '(' && bytes[to - 1] == ')') {
                noteSign('-', 1, 1);
            } else if (bytes[from] == '-' || bytes[from] == '+') {
                noteSign(bytes[from], 1, 0);
            } else if (bytes[to - 1] == '-' || bytes[to - 1] == '+') {
                noteSign(bytes[to - 1], 0, 1);
            } else if (to - from >= 3 && CodePoints.at(bytes, from) == '−') {
                noteSign('-', 3, 0);
            } else {
                return;
            }
        }
    }

    private void noteSign(int sign, int leadingBytes, int trailingBytes) {
        signs++;
        negative = sign == '-';
        from += leadingBytes;
        to -= trailingBytes;
    }

    private Value bareNumber() {
        bare.clear();
        bare.append((byte) (negative ? '-' : '+'));
        int lakhsEnd = endOfLakhs();
        for (int at = from; at < to; at++) {
            if (at >= lakhsEnd || bytes[at] != groupMark) {
                // Switzerland groups with an apostrophe.
                bare.append(bytes[at] == '\'' ? groupMark : bytes[at]);
            }
        }
        bareValue.set(Kind.TEXT, bare.bytes(), 0, bare.length());
        return bareValue;
    }

    /** India groups in twos above the thousands. This is where the marks of such a number end, or else its start. */
    private int endOfLakhs() {
        int first = bytes[from + 1] == groupMark ? from + 1 : from + 2;
        int last = first;
        while (groupMark != 0 && last + 3 < to && bytes[last] == groupMark && bytes[last + 3] == groupMark) {
            last += 3;
        }
        int end = last + 4;
        boolean endsInThree = end <= to
                && Digits.parse(bytes, last + 1, end) != Digits.NONE
                && (end == to || !Digits.isDigit(bytes[end]));
        return last > first && endsInThree ? end : from;
    }

    @Override
    public void appendKey(Block out) {
        numbers.appendKey(out);
    }

    @Override
    public void appendOrder(Block out) {
        numbers.appendOrder(out);
    }

    @Override
    public BadRowException refusal(Value value) {
        boolean hasOnlyMarksLeft = undress(new NormalText().of(value))
                && new String(bytes, from, to - from, UTF_8).matches("\\d[\\d.,' ]*");
        return new BadRowException(Words.quoted(value.text()) + " is not an amount. "
                + (hasOnlyMarksLeft
                        ? Unfit.remedyForMarks(origin.table())
                        : Unfit.remedyForWord(value, origin.table())));
    }
}
