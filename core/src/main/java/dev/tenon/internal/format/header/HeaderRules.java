package dev.tenon.internal.format.header;

import dev.tenon.Format;
import dev.tenon.UsageException;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/** Decides whether a text table or worksheet has a header, which row it is, and how wide the table is. */
public final class HeaderRules {
    /** How far down the header may be. */
    public static final int HEADER_ROWS = 100;
    /** How many rows decide the delimiter and the width. */
    public static final int SAMPLE_ROWS = 1_000;

    private final String file;
    private final ReadOptions options;
    private final Wanted wanted;

    public HeaderRules(String file, ReadOptions options, Wanted wanted) {
        this.file = file;
        this.options = options;
        this.wanted = wanted;
    }

    /** Whether the header is looked for by the names of the keys. */
    public boolean searchesByKeys() {
        return wanted.hasNamedKeys() && options.names == null && !Boolean.FALSE.equals(options.header);
    }

    /** The index of the fullest row that holds the keys, the earliest on a tie; or -1. */
    public int rowHoldingKeys(List<SampleRow> rows) {
        int best = -1;
        for (int index = 0; searchesByKeys() && index < Math.min(rows.size(), HEADER_ROWS); index++) {
            SampleRow row = rows.get(index);
            int toBeat = best < 0 ? 0 : rows.get(best).filledCells();
            if ((best < 0 || row.filledCells() > toBeat) && wanted.isHeldBy(row.cells())) {
                best = index;
            } else if (options.format == Format.ALIGNED && toBeat > 1 && row.filledCells() >= toBeat) {
                // The data has begun, and an aligned row may have more words than its header.
                break;
            }
        }
        return best;
    }

    /**
     * The index of a row that would hold the keys without its {@code #}, or if it were split at spaces; or -1. It is for
     * the advice in the error, so only where a key is surely missing.
     */
    public int rowNearlyHoldingKeys(List<SampleRow> rows) {
        for (int index = 0; searchesByKeys() && wanted.mustHoldKeys() && index < rows.size(); index++) {
            List<String> cells = rows.get(index).cells();
            if (isMarkedHeader(cells) || (cells.size() == 1 && headsWords(rows, index))) {
                return index;
            }
        }
        return -1;
    }

    /** Whether the row holds the keys, with or without a {@code #} that it starts with. */
    public boolean mayBeHeader(List<String> cells) {
        return wanted.isHeldBy(cells) || isMarkedHeader(cells);
    }

    private boolean isMarkedHeader(List<String> cells) {
        if (cells.isEmpty() || !cells.get(0).startsWith("#")) {
            return false;
        }
        List<String> unmarked = new ArrayList<>(cells);
        unmarked.set(0, Names.unmarked(cells.get(0)));
        return wanted.isHeldBy(unmarked);
    }

    private boolean headsWords(List<SampleRow> rows, int index) {
        List<String> words = Names.words(rows.get(index).cells().get(0));
        return wanted.isHeldBy(words)
                && index + 1 < rows.size()
                && Names.words(String.join("", rows.get(index + 1).cells())).size() >= words.size();
    }

    /**
     * Applies the rules.
     *
     * @param sample gives the first so many rows that are neither empty nor passed over by {@code --skip}
     * @param usuallyHeaderless true for a format that has no header unless the user says so
     */
    public Header decide(IntFunction<List<SampleRow>> sample, boolean usuallyHeaderless) {
        List<SampleRow> top = sample.apply(HEADER_ROWS);
        int headerRow = rowHoldingKeys(top);
        if (headerRow >= 0) {
            headerRow = new HeaderChoice(file, options, wanted, top).given(headerRow);
        } else if (hasHeader(top, usuallyHeaderless)) {
            headerRow = likeliestHeader(top);
        } else {
            return withoutHeader(sample.apply(SAMPLE_ROWS), usuallyHeaderless);
        }
        List<String> names = headerRow < 0 ? List.of() : top.get(headerRow).cells();
        if (!names.isEmpty() && names.get(names.size() - 1).isEmpty()) {
            List<SampleRow> rows = sample.apply(headerRow + 1 + SAMPLE_ROWS);
            names = names.subList(0, Math.max(1, filledWidth(rows.subList(headerRow, rows.size()), names.size())));
        }
        return new Header(headerRow, List.copyOf(names), /* named= */ true);
    }

    /** Whether the table has a header, if no row holds the keys. */
    public boolean hasHeader(List<SampleRow> top, boolean usuallyHeaderless) {
        if (options.header != null) {
            return options.header;
        }
        List<String> firstRow = top.isEmpty() ? List.of() : top.get(0).cells();
        return options.names == null && !usuallyHeaderless && !wanted.isByPositionAlone(firstRow);
    }

    /** The first row. But if the keys were not found, the fullest one, whose names make the best error message. */
    private int likeliestHeader(List<SampleRow> top) {
        int nearly = rowNearlyHoldingKeys(top);
        if (nearly >= 0) {
            return nearly;
        }
        int best = top.isEmpty() ? -1 : 0;
        for (int index = 1;
                searchesByKeys() && index < top.size() && top.get(best).filledCells() == 1;
                index++) {
            if (top.get(index).filledCells() > 1) {
                best = index;
            }
        }
        return best;
    }

    private Header withoutHeader(List<SampleRow> rows, boolean usuallyHeaderless) {
        if (options.names != null) {
            return new Header(-1, options.names, /* named= */ true);
        }
        if (options.header == null && !usuallyHeaderless) {
            refuseLikelyHeader(rows);
        }
        int width = 0;
        for (SampleRow row : rows) {
            width = Math.max(width, row.cells().size());
        }
        return new Header(-1, Collections.nCopies(width, ""), /* named= */ false);
    }

    private void refuseLikelyHeader(List<SampleRow> rows) {
        List<String> first = rows.isEmpty() ? List.of() : rows.get(0).cells();
        for (int column = 0; column < first.size(); column++) {
            String top = first.get(column);
            if (top.codePoints().anyMatch(Character::isLetter)
                    && !isNull(top)
                    && !isNumber(top)
                    && isNumbersBelow(rows, column)) {
                throw new UsageException(file + " is read without a header, since its columns are given by position."
                        + " But line " + rows.get(0).line() + " has " + Words.quoted(top)
                        + " above a column of numbers. Add " + options.advice.option("--header", "yes")
                        + " if that line is the header, or " + options.advice.option("--header", "no")
                        + " if it is data");
            }
        }
    }

    private boolean isNull(String cell) {
        return cell.isBlank() || options.nulls.contains(cell);
    }

    private boolean isNumbersBelow(List<SampleRow> rows, int column) {
        boolean any = false;
        for (SampleRow row : rows.subList(1, rows.size())) {
            String cell = column < row.cells().size() ? row.cells().get(column) : "";
            if (!isNull(cell) && !isNumber(cell)) {
                return false;
            }
            any |= !isNull(cell);
        }
        return any;
    }

    private static boolean isNumber(String text) {
        return Numbers.PATTERN.matcher(text).matches();
    }

    /** Compiled only when a table is headerless. */
    private static final class Numbers {
        static final Pattern PATTERN = Pattern.compile("\\s*[+-]?[.,]?\\d[\\d.,]*+([eE][+-]?\\d+)?\\s*");
    }

    /** The number of columns up to the last that has a value in some row, and at most {@code limit}. */
    private static int filledWidth(List<SampleRow> rows, int limit) {
        int width = 0;
        for (SampleRow row : rows) {
            for (int column = width; column < Math.min(limit, row.cells().size()); column++) {
                width = row.cells().get(column).isBlank() ? width : column + 1;
            }
        }
        return width;
    }
}
