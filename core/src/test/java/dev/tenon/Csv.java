package dev.tenon;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** Reads and writes CSV with FastCSV, as a second opinion. */
final class Csv {
    private Csv() {}

    /** Ends lines in one of the three ways, and quotes some fields that do not need it. */
    static Table write(Path file, List<String> header, List<List<String>> rows, Random random) throws IOException {
        LineDelimiter end =
                List.of(LineDelimiter.LF, LineDelimiter.CRLF, LineDelimiter.CR).get(random.nextInt(3));
        QuoteStrategy sometimes = new QuoteStrategy() {
            @Override
            public boolean quoteValue(int line, int field, String value) {
                return random.nextInt(5) == 0;
            }
        };
        try (CsvWriter writer =
                CsvWriter.builder().lineDelimiter(end).quoteStrategy(sometimes).build(file)) {
            writer.writeRecord(header);
            rows.forEach(writer::writeRecord);
        }
        return Table.of(file);
    }

    /** Without the header. */
    static List<List<String>> read(Path file) throws IOException {
        try (CsvReader<CsvRecord> reader = CsvReader.builder().ofCsvRecord(file)) {
            return reader.stream().skip(1).map(CsvRecord::getFields).toList();
        }
    }

    /** Text that is full of what a scanner must get right. */
    static String awkwardText(Random random, int maxLength) {
        // After a lone CR in quotes FastCSV takes the next LF for half of a CRLF, so one follows inside the quotes.
        List<String> pieces = List.of(
                "a", "b", "word ", ",", "\"", "\"\"", "\n", "\r\n", "\rc\n", "-5", "é", "北", "😀", "\t", "\",\"");
        StringBuilder text = new StringBuilder();
        for (int count = random.nextInt(maxLength + 1); count > 0; count--) {
            text.append(pieces.get(random.nextInt(random.nextBoolean() ? 3 : pieces.size())));
        }
        return text.toString();
    }
}
