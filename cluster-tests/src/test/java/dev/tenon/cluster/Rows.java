package dev.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The rows of an output, exactly as they are spelled, in an order that does not depend on the engine. */
record Rows(Set<String> headers, List<String> sorted) {
    /** @param files the text of each part file */
    static Rows of(List<String> files, boolean hasHeader) {
        Rows rows = new Rows(new TreeSet<>(), new ArrayList<>());
        for (String file : files) {
            List<String> records = split(file);
            if (hasHeader) {
                assertThat(records).as("a part file's header").isNotEmpty();
                rows.headers.add(records.remove(0));
            }
            rows.sorted.addAll(records);
        }
        Collections.sort(rows.sorted);
        return rows;
    }

    private static List<String> split(String text) {
        List<String> records = new ArrayList<>();
        boolean quoted = false;
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            quoted ^= text.charAt(i) == '"';
            if (text.charAt(i) == '\n' && !quoted) {
                records.add(text.substring(start, i));
                start = i + 1;
            }
        }
        assertThat(start).as("where the last whole row ends").isEqualTo(text.length());
        return records;
    }

    /** Names the first difference only, as there may be millions. */
    void assertEqualTo(Rows expected) {
        assertThat(expected.sorted).as("the local engine's rows").isNotEmpty();
        assertThat(headers).isEqualTo(expected.headers);
        for (int i = 0; i < Math.min(sorted.size(), expected.sorted.size()); i++) {
            if (!sorted.get(i).equals(expected.sorted.get(i))) {
                assertThat(sorted.get(i)).as("sorted row %d", i).isEqualTo(expected.sorted.get(i));
            }
        }
        assertThat(sorted.size()).as("the number of rows").isEqualTo(expected.sorted.size());
    }
}
