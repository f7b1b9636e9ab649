package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.key.CodePoints;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.words.Words;

/** What the text functions share. They count code points, and work on the bytes. */
final class Utf8Text {
    /** How much longer than its argument a function may make a text, so that no row outgrows the memory. */
    private static final int MAX_GROWTH_BYTES = 1 << 20;

    private Utf8Text() {}

    static int length(Value text) {
        byte[] bytes = text.bytes();
        int count = 0;
        for (int at = text.from(); at < text.to(); at++) {
            count += isContinuation(bytes[at]) ? 0 : 1;
        }
        return count;
    }

    static boolean isContinuation(byte unit) {
        return (unit & 0xC0) == 0x80;
    }

    /** Where the text goes on after {@code count} code points from {@code from}, or its end. */
    static int skip(Value text, int from, long count) {
        int at = from;
        for (long passed = 0; passed < count && at < text.to(); passed++) {
            at += CodePoints.lengthAt(text.bytes(), at);
        }
        return at;
    }

    /** Where a part that is not empty next starts, or -1. */
    static int find(Value text, int from, Value part) {
        byte[] bytes = text.bytes();
        byte first = part.bytes()[part.from()];
        for (int at = from; at <= text.to() - part.length(); at++) {
            if (bytes[at] == first && Bytes.equal(bytes, at, part.bytes(), part.from(), part.length())) {
                return at;
            }
        }
        return -1;
    }

    /** Appends the code points from {@code first}, which counts from 0, up to {@code end}, as far as there are any. */
    static int appendCodePoints(Value text, long first, long end, Block out) {
        int from = skip(text, text.from(), first);
        return appendBytes(text, from, skip(text, from, end - Math.max(0, first)), out);
    }

    static int appendBytes(Value text, int from, int to, Block out) {
        out.append(text.bytes(), from, to - from);
        return Kind.TEXT;
    }

    static void appendCodePoint(int codePoint, Block out) {
        if (codePoint < 0x80) {
            out.append((byte) codePoint);
            return;
        }
        int continuations = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
        out.append((byte) (0xFF80 >> continuations | codePoint >> (6 * continuations)));
        for (int shift = 6 * (continuations - 1); shift >= 0; shift -= 6) {
            out.append((byte) (0x80 | (codePoint >> shift & 0x3F)));
        }
    }

    static void refuseGrowth(Value argument, long resultBytes) {
        if (resultBytes - argument.length() > MAX_GROWTH_BYTES) {
            throw new BadRowException(
                    Words.quoted(argument.text()) + " would grow by more than " + Words.bytes(MAX_GROWTH_BYTES));
        }
    }
}
