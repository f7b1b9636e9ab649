package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.row.Value;

/** Replaces every occurrence of one text in another. */
enum Replace implements StrictFunction {
    REPLACE;

    @Override
    public Kernel newKernel() {
        return (arguments, out) -> {
            Value text = arguments[0];
            Value old = arguments[1];
            int start = out.length();
            int from = text.from();
            int at = old.length() == 0 ? -1 : Utf8Text.find(text, from, old);
            while (at >= 0) {
                Utf8Text.appendBytes(text, from, at, out);
                arguments[2].appendTo(out);
                Utf8Text.refuseGrowth(text, out.length() - start);
                from = at + old.length();
                at = Utf8Text.find(text, from, old);
            }
            return Utf8Text.appendBytes(text, from, text.to(), out);
        };
    }

    @Override
    public boolean mayFail() {
        return true;
    }
}
