package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.words.Words;

/** Brings a text to a length, by repeating another at one end or by cutting it. */
enum Pad implements StrictFunction {
    LPAD,
    RPAD;

    @Override
    public Kernel newKernel() {
        return (arguments, out) -> {
            Value text = arguments[0];
            long length = Count.of(arguments[1]);
            long missing = length - Utf8Text.length(text);
            if (missing <= 0) {
                return Utf8Text.appendCodePoints(text, 0, length, out);
            }
            if (this == RPAD) {
                text.appendTo(out);
            }
            appendPadding(text, arguments[2], missing, out);
            if (this == LPAD) {
                text.appendTo(out);
            }
            return Kind.TEXT;
        };
    }

    private static void appendPadding(Value text, Value padding, long count, Block out) {
        int length = Utf8Text.length(padding);
        if (length == 0) {
            throw new BadRowException(Words.quoted(text.text()) + " cannot be padded with an empty text");
        }
        Utf8Text.refuseGrowth(text, text.length() + count / length * padding.length());
        for (long missing = count; missing > 0; missing -= length) {
            Utf8Text.appendCodePoints(padding, 0, missing, out);
        }
    }

    @Override
    public boolean mayFail() {
        return true;
    }
}
