package dev.tenon.internal.format.header;

import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Says whether the top of a file holds a name, before it is known how its rows split or which is the header. */
final class TopText implements Predicate<String> {
    private final Supplier<String> top;
    private @Nullable String text;

    TopText(Supplier<String> top) {
        this.top = top;
    }

    @Override
    public boolean test(String name) {
        if (text == null) {
            text = " " + Names.loose(top.get()) + " ";
        }
        String wanted = Names.loose(name);
        for (int at = text.indexOf(wanted, 1); at >= 0 && !wanted.isEmpty(); at = text.indexOf(wanted, at + 1)) {
            if (!Character.isLetterOrDigit(text.charAt(at - 1))
                    && !Character.isLetterOrDigit(text.charAt(at + wanted.length()))) {
                return true;
            }
        }
        return false;
    }
}
