package dev.tenon;

import java.util.ArrayList;
import java.util.List;

/** Checks what callers give the builders. */
final class Arguments {
    private Arguments() {}

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new UsageException(otherwise);
        }
    }

    static void requireDelimiter(String delimiter, String option) {
        require(!delimiter.isEmpty() && !hasLineEnd(delimiter), option + " is one or more characters, and no line end");
    }

    static void requireMark(char mark, String option) {
        require(mark > ' ' && mark < 0x7F, option + " is one visible ASCII character");
    }

    static boolean hasLineEnd(String text) {
        return text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0;
    }

    static <T> List<T> plus(List<T> list, List<T> more) {
        List<T> all = new ArrayList<>(list);
        all.addAll(more);
        return List.copyOf(all);
    }
}
