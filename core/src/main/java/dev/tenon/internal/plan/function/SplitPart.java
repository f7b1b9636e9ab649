package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;

/** The part of a text that has a number, from 1 or from the end. An empty separator splits at every character. */
enum SplitPart implements StrictFunction {
    SPLIT_PART;

    @Override
    public Kernel newKernel() {
        return (arguments, out) -> {
            Value text = arguments[0];
            Value separator = arguments[1];
            long number = Count.of(arguments[2]);
            long index = number < 0 ? countParts(text, separator) + number : number - 1;
            if (separator.length() == 0) {
                return Utf8Text.appendCodePoints(text, index, index + 1, out);
            }
            int from = text.from();
            int end = Utf8Text.find(text, from, separator);
            for (; index > 0 && end >= 0; index--) {
                from = end + separator.length();
                end = Utf8Text.find(text, from, separator);
            }
            return index == 0 ? Utf8Text.appendBytes(text, from, end < 0 ? text.to() : end, out) : Kind.TEXT;
        };
    }

    private static int countParts(Value text, Value separator) {
        if (separator.length() == 0) {
            return Utf8Text.length(text);
        }
        int count = 1;
        for (int at = Utf8Text.find(text, text.from(), separator);
                at >= 0;
                at = Utf8Text.find(text, at + separator.length(), separator)) {
            count++;
        }
        return count;
    }
}
