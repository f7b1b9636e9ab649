package dev.tenon.internal.planning.source;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.TextStreams;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.option.FieldCount;
import dev.tenon.internal.format.text.RowScanner;
import java.io.IOException;
import java.io.InputStream;

/** Reads a whole file to find the widest row that {@code --field-count} keeps. */
final class KeptWidth {
    private static final int READ_BYTES = 256 << 10;

    private KeptWidth() {}

    static int of(InputFile file, TextContent content, FieldCount kept, Inputs inputs, int maxRowBytes)
            throws IOException {
        RowScanner scanner = new RowScanner(content.dialect());
        Block text = new Block();
        int widest = content.columns().size();
        try (InputStream stream = TextStreams.atData(inputs.open(file), content)) {
            // A row past the limit ends the search, and the scan reports it with its line.
            for (boolean ended = false; !ended && widest < kept.most() && text.length() <= maxRowBytes; ) {
                int wanted = Math.max(READ_BYTES, text.length());
                int count = stream.readNBytes(text.reserve(wanted), text.length(), wanted);
                text.skip(count);
                ended = count < wanted;
                scanner.reset(text.bytes(), 0, text.length(), ended);
                for (RowScanner.Found found = scanner.next();
                        found != RowScanner.Found.NOTHING;
                        found = scanner.next()) {
                    if (found == RowScanner.Found.ROW && kept.keeps(scanner.count()) && !scanner.isEmptyRow()) {
                        widest = Math.max(widest, scanner.count());
                    }
                }
                int unfinished = text.length() - scanner.position();
                System.arraycopy(text.bytes(), scanner.position(), text.bytes(), 0, unfinished);
                text.setLength(unfinished);
            }
        }
        return widest;
    }
}
