package dev.tenon.internal.format.json;

import dev.tenon.DataException;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.text.RowScanner;

/** A fault that reading cannot go on after. Its line is counted as the reader that throws it counts. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long line;

    Refusal(long line, String reason) {
        super(reason);
        this.line = line;
    }

    static Refusal tooLong(long line, int maxRowBytes) {
        return new Refusal(line, RowScanner.tooLong(maxRowBytes));
    }

    DataException in(InputFile file, long linesBefore) {
        return new DataException(file.name(), linesBefore + line, String.valueOf(getMessage()), null);
    }
}
