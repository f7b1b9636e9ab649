package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.key.CodePoints;
import dev.tenon.internal.data.row.Value;

/** Drops spaces from the ends of a text, or else the characters of a second argument. */
enum Trim implements StrictFunction {
    TRIM,
    LTRIM,
    RTRIM;

    @Override
    public Kernel newKernel() {
        return (arguments, out) -> {
            byte[] bytes = arguments[0].bytes();
            int from = arguments[0].from();
            int to = arguments[0].to();
            while (this != RTRIM && from < to && isDropped(CodePoints.at(bytes, from), arguments)) {
                from += CodePoints.lengthAt(bytes, from);
            }
            while (this != LTRIM && from < to) {
                int last = to - 1;
                while (Utf8Text.isContinuation(bytes[last])) {
                    last--;
                }
                if (!isDropped(CodePoints.at(bytes, last), arguments)) {
                    break;
                }
                to = last;
            }
            return Utf8Text.appendBytes(arguments[0], from, to, out);
        };
    }

    private static boolean isDropped(int codePoint, Value[] arguments) {
        if (arguments.length == 1) {
            return Character.getType(codePoint) == Character.SPACE_SEPARATOR;
        }
        Value dropped = arguments[1];
        for (int at = dropped.from(); at < dropped.to(); at += CodePoints.lengthAt(dropped.bytes(), at)) {
            if (CodePoints.at(dropped.bytes(), at) == codePoint) {
                return true;
            }
        }
        return false;
    }
}
