package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.row.Value;

/** A part of a text, by positions that count from 1, or from the end if they are negative. */
enum Slice implements StrictFunction {
    LEFT,
    RIGHT,
    SUBSTR;

    @Override
    public Kernel newKernel() {
        return (arguments, out) -> {
            Value text = arguments[0];
            long number = Count.of(arguments[1]);
            return switch (this) {
                case LEFT ->
                    Utf8Text.appendCodePoints(text, 0, number < 0 ? Utf8Text.length(text) + number : number, out);
                case RIGHT ->
                    Utf8Text.appendCodePoints(
                            text, number < 0 ? -number : Utf8Text.length(text) - number, text.length(), out);
                case SUBSTR -> {
                    long start = number < 0 ? Utf8Text.length(text) + number : number - 1;
                    long end = arguments.length == 2 ? Long.MAX_VALUE : start + Count.of(arguments[2]);
                    yield Utf8Text.appendCodePoints(text, Math.min(start, end), Math.max(start, end), out);
                }
            };
        };
    }
}
