package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.key.CodePoints;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;

/** Changes each letter by itself, in the same way in every locale. */
enum LetterCase implements StrictFunction {
    LOWER,
    UPPER;

    @Override
    public Kernel newKernel() {
        return (arguments, out) -> {
            Value text = arguments[0];
            for (int at = text.from(); at < text.to(); at += CodePoints.lengthAt(text.bytes(), at)) {
                Utf8Text.appendCodePoint(change(CodePoints.at(text.bytes(), at)), out);
            }
            return Kind.TEXT;
        };
    }

    private int change(int letter) {
        if (this == LOWER) {
            return Character.toLowerCase(letter);
        }
        // Unicode gives ß no capital of one letter, but DuckDB does.
        return letter == 'ß' ? 'ẞ' : Character.toUpperCase(letter);
    }
}
