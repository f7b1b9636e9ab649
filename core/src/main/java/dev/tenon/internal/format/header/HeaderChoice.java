package dev.tenon.internal.format.header;

import dev.tenon.UsageException;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.words.Advice;
import dev.tenon.internal.words.Words;
import java.util.List;

/** Chooses among several rows that may be the header. It never passes over data or another header in silence. */
final class HeaderChoice {
    private final String file;
    private final ReadOptions options;
    private final Wanted wanted;
    private final List<SampleRow> top;

    HeaderChoice(String file, ReadOptions options, Wanted wanted, List<SampleRow> top) {
        this.file = file;
        this.options = options;
        this.wanted = wanted;
        this.top = top;
    }

    /** @param fullest the index of the first of the fullest rows that hold the keys */
    int given(int fullest) {
        int header = Cells.areNames(top.get(fullest)) ? fullest : likelierBelow(fullest);
        for (int index = 0; index < header; index++) {
            Claim claim = holdsKeys(index) ? Claim.of(top, index, top.get(header)) : Claim.NONE;
            if (claim == Claim.CERTAIN) {
                return withNoDataAbove(index);
            }
            if (claim == Claim.DOUBTFUL) {
                return firstIfSaid(header, index, "holds them too and may be the real header");
            }
        }
        return withNoDataAbove(header);
    }

    /** A remark may list the columns, and a line of a preamble may be as full as a narrow header. */
    private int likelierBelow(int fullest) {
        boolean onlyRemarks = Cells.isRemark(top.get(fullest));
        for (int index = fullest + 1; index < top.size(); index++) {
            SampleRow row = top.get(index);
            if ((onlyRemarks || row.filledCells() == top.get(fullest).filledCells())
                    && Cells.areNames(row)
                    && holdsKeys(index)) {
                return index;
            }
            onlyRemarks &= Cells.isRemark(row);
        }
        return fullest;
    }

    private int withNoDataAbove(int header) {
        for (int index = 0; index < header; index++) {
            SampleRow above = top.get(index);
            if (above.filledCells() >= top.get(header).filledCells() && !Cells.isRemark(above)) {
                return firstIfSaid(header, index, "is as full and may be data or the real header");
            }
        }
        return header;
    }

    private int firstIfSaid(int header, int above, String doubt) {
        if (holdsKeys(0) && Boolean.TRUE.equals(options.header)) {
            return 0;
        }
        long line = top.get(header).line();
        long lineAbove = top.get(above).line();
        Advice advice = options.advice;
        String otherwise = holdsKeys(above)
                ? ", or " + advice.option("--header", "yes")
                        + (above == 0 ? "" : " " + advice.option("--skip", "" + (lineAbove - 1))) + " if line "
                        + lineAbove + " is"
                : holdsKeys(0)
                        ? ", or " + advice.option("--header", "yes") + " if line "
                                + top.get(0).line() + " is"
                        : "";
        throw new UsageException(file + ": line " + line + " holds the key names, but line " + lineAbove + " above it "
                + doubt + " (" + Words.list(top.get(above).cells()) + "). Add "
                + advice.option("--skip", "" + (line - 1)) + " if line " + line + " is the header" + otherwise);
    }

    private boolean holdsKeys(int index) {
        return wanted.isHeldBy(top.get(index).cells());
    }
}
