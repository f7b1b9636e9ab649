package dev.tenon;

import java.util.List;
import java.util.Map;

/**
 * What {@link Join#findKeys} found.
 *
 * @param keys the best first; none if there is one table
 * @param counters pairs of columns, written as for {@link Join#on}, whose numbers overlap no more than unrelated ones would
 * @param scanned whether the tables were too large for their samples, and were then read in full to measure the keys
 */
public record FoundKeys(List<SampledTable> tables, List<Key> keys, List<String> counters, boolean scanned) {
    /**
     * One table's sample.
     *
     * @param reading how it is read, in words
     * @param rows those in the sample
     * @param share how much of the table that is, from 0 to 1; NaN for a pipe that did not end
     * @param badRows those that were passed over; 0 for a sample from places all through a file, where it cannot be told
     * @param columns none if there are two tables
     */
    public record SampledTable(
            String name, String reading, long rows, double share, long badRows, List<SampledColumn> columns) {}

    /**
     * One column of a sample.
     *
     * @param name its position from 1, if it has none
     * @param type as its file stores it, in the words of {@link Join#type}
     * @param blanks rows whose value is null or blank
     * @param distinct how many different values the others have
     */
    public record SampledColumn(String name, String type, long blanks, long distinct, List<String> examples) {}

    /**
     * A likely key.
     *
     * @param on as {@link Join#on} takes it
     * @param matches the rules that it needs, by column, as {@link Join#match(String, Match)} takes them
     * @param options all that it needs on the command line, reading options too, quoted for a shell
     * @param doubt why it should be checked, or empty
     */
    public record Key(String on, Map<String, Match> matches, String options, Side left, Side right, String doubt) {}

    /**
     * A key in one table.
     *
     * @param matchedShare of its rows, from 0 to 1
     * @param uniqueness its different keys for each row that has one, from 0 to 1
     */
    public record Side(double matchedShare, double uniqueness) {
        /** Whether no key was seen twice. */
        public boolean unique() {
            return uniqueness >= 1;
        }
    }
}
