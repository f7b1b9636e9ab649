package dev.tenon;

/**
 * What became of one table's rows. {@code rows = matched + unmatched + filtered}.
 *
 * @param name the table's name
 * @param reading how it was read, in a few words
 * @param rows rows of data
 * @param matched rows in some pair that passes the whole join condition
 * @param unmatched the other rows that reached the join
 * @param blankKeys unmatched rows whose key is null or blank
 * @param padded rows that were short, and filled up with nulls
 * @param skipped titles, empty rows and rows of other widths; not in {@code rows}
 * @param rejected bad rows that went to the rejects file; not in {@code rows}
 * @param filtered rows that {@code WHERE} removed before the join
 */
public record TableResult(
        String name,
        String reading,
        long rows,
        long matched,
        long unmatched,
        long blankKeys,
        long padded,
        long skipped,
        long rejected,
        long filtered) {}
