package dev.tenon.internal.format.typed;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Binaries;
import dev.tenon.internal.format.text.JsonSpeller;
import dev.tenon.internal.format.text.Utf8Check;
import dev.tenon.internal.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * Finishes the text that a reader has just appended to a block from {@code start} on, and remembers what was wrong with
 * it. A reader goes on after a bad value, since it must find where the next starts. One thread uses an instance.
 */
public final class Finisher {
    /** Runs let a few stored bytes stand for a list of any length. */
    public static final long MAX_VALUE_BYTES = 64 << 20;

    // What can be wrong with one stored value, in every typed format.
    public static final String NOT_UTF8 = "a string has bytes that are not valid UTF-8";
    public static final String NO_DIGITS = "a decimal has no digits";
    public static final String NULL_KEY = "a map has a null key";

    private final Utf8Check utf8 = new Utf8Check();
    private final Block moved = new Block();
    private final Value value = new Value();
    private @Nullable String fault;

    /** The error for a value of more than {@link #MAX_VALUE_BYTES}. */
    public static Unreadable tooLongIn(String column) {
        return new Unreadable(
                "has a value of more than " + Words.bytes(MAX_VALUE_BYTES) + " in column " + Words.printable(column));
    }

    /** Returns the kind, as do the next two. */
    public int string(int start, Block out) {
        return isUtf8(start, out) ? Kind.TEXT : bad(NOT_UTF8);
    }

    public int binary(int start, Block out) {
        if (!isUtf8(start, out) || Binaries.isHexSpelling(out.bytes(), start, out.length())) {
            takeBack(Kind.TEXT, start, out);
            Binaries.appendHex(value.bytes(), 0, value.length(), out);
        }
        return Kind.TEXT;
    }

    public int bad(String reason) {
        fault = reason;
        return Kind.TEXT;
    }

    /** Makes JSON of a member of a nested value. */
    public void member(int kind, int start, Block out) {
        if (out.length() > MAX_VALUE_BYTES) {
            throw new Unreadable("has a value of more than " + Words.bytes(MAX_VALUE_BYTES));
        }
        if (kind != Kind.NESTED) {
            takeBack(kind, start, out);
            JsonSpeller.append(value, out);
        }
    }

    /** Makes a name and its colon of a map's key. */
    public void key(int kind, int start, Block out) {
        member(kind == Kind.NULL ? bad(NULL_KEY) : Kind.TEXT, start, out);
        out.append((byte) ':');
    }

    /** What was wrong with any value since the last call, or null. */
    @Nullable
    String takeFault() {
        String taken = fault;
        fault = null;
        return taken;
    }

    private boolean isUtf8(int start, Block out) {
        byte[] bytes = out.bytes();
        long highBits = 0;
        // It may look past the value, and then only takes the slower way.
        for (int at = start; at < out.length(); at += Long.BYTES) {
            highBits |= Bytes.getLong(bytes, at) & Bytes.HIGH_BITS;
        }
        return highBits == 0 || utf8.firstInvalid(bytes, start, out.length()) >= out.length();
    }

    private void takeBack(int kind, int start, Block out) {
        moved.clear();
        moved.append(out.bytes(), start, out.length() - start);
        value.set(kind, moved.bytes(), 0, moved.length());
        out.setLength(start);
    }
}
