package dev.tenon.internal.planning.bind;

import dev.tenon.Format;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.format.io.PartPath;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.planning.source.Renaming;
import dev.tenon.internal.words.Advice;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;

/** Says how a table that lacks a column may have been misread. */
final class HeaderAdvice {
    /** More names than these are no option to paste. */
    private static final int MAX_NAMES = 100;

    private HeaderAdvice() {}

    /** A sentence with a space before it, or nothing. */
    static String forMissing(String name, BoundJoin.Table table) {
        List<String> names = Column.namesOf(table.source().columns());
        if (table.source().format() == Format.JSON
                && PartPath.innermostOf(table.options().path) == null
                && table.source().columns().stream()
                        .anyMatch(column -> column.type().base() == DataType.Base.NESTED)) {
            return " If the rows are an array in one of them, name it: "
                    + Words.printable(Words.shellWord(table.options().path + PartPath.MARK + "MEMBER"));
        }
        if (!(table.source().firstContent() instanceof TextContent text) || !text.named() || names.isEmpty()) {
            return "";
        }
        Advice advice = table.options().advice;
        String first = names.get(0);
        if (first.startsWith("{") || first.startsWith("[{") || first.equals("[")) {
            return " If it is JSON, add " + advice.option("--from", "json");
        }
        if (first.startsWith("#") && Names.loose(Names.unmarked(first)).equals(Names.loose(name))) {
            return " The header starts with #. Write " + Words.printable(Words.shellWord(ColumnRef.quote(first)))
                    + " for that column"
                    + (names.size() > MAX_NAMES ? "" : ", or add " + renaming(names, text, table.options()));
        }
        if (names.size() > 1) {
            return "";
        }
        List<String> words = Names.words(first);
        if (words.size() < 2 || Names.find(name, words).isEmpty()) {
            return " If it has more, name what separates them with " + advice.option("--delimiter", "TEXT");
        }
        return first.indexOf('"') >= 0
                ? " If spaces separate its columns, add " + advice.option("--delimiter", ReadOptions.BLANKS)
                : " If its columns are lined up with spaces, add " + advice.option("--from", "aligned");
    }

    private static String renaming(List<String> names, TextContent text, ReadOptions options) {
        List<String> plain = new ArrayList<>(names);
        plain.set(0, Names.unmarked(names.get(0)));
        return Renaming.options(plain, text, options);
    }
}
