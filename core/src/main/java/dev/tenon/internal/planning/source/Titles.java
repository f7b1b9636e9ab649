package dev.tenon.internal.planning.source;

import dev.tenon.DataException;
import dev.tenon.Format;
import dev.tenon.UsageException;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.plan.Source;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** Finds a header below titles where no key is known yet to lead to it. */
public final class Titles {
    private static final int MOST_LINES = 8;

    private Titles() {}

    /**
     * The table as a join that names one of its real columns would read it; or as it is, if its first row is no title.
     */
    public static Source passOver(Source source, ReadOptions options, BiFunction<ReadOptions, Wanted, Source> opener) {
        boolean hasLines = source.firstContent() instanceof TextContent || source.format() == Format.XLSX;
        List<String> top = Column.namesOf(source.firstContent().columns());
        if (!hasLines || !source.named() || options.names != null || options.skipLines > 0 || !mayBeTitle(top)) {
            return source;
        }
        // Below the heading of a list, "Smith, John" is not a header.
        int leastWidth = top.size() == 1 && !top.get(0).contains(" ") ? 3 : 2;
        for (int lines = 1; lines <= MOST_LINES; lines++) {
            ReadOptions lower = options.copy();
            lower.skipLines = (int) source.firstContent().skippedRows() + lines;
            try {
                List<String> names = Column.namesOf(
                        opener.apply(lower, new Wanted()).firstContent().columns());
                if (names.size() >= leastWidth && areNames(names)) {
                    Wanted wanted = new Wanted();
                    names.stream().filter(name -> !name.isEmpty()).forEach(name -> wanted.addKey(List.of(name)));
                    return opener.apply(options, wanted);
                }
            } catch (UsageException | DataException notTheHeader) {
                // The next line may be.
            }
        }
        return source;
    }

    private static boolean mayBeTitle(List<String> row) {
        long filled = row.stream().filter(name -> !name.isEmpty()).count();
        return row.size() == 1 || 2 * filled < row.size();
    }

    private static boolean areNames(List<String> row) {
        List<String> filled = row.stream().filter(name -> !name.isEmpty()).toList();
        long words = filled.stream()
                .filter(name -> name.codePoints().anyMatch(Character::isLetter))
                .count();
        return !mayBeTitle(row) && Set.copyOf(filled).size() == filled.size() && 4 * words >= 3L * filled.size();
    }
}
