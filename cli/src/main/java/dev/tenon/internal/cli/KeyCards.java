package dev.tenon.internal.cli;

import dev.tenon.KeyProfile;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** What the report shows of one step's keys. */
record KeyCards(
        String left,
        String right,
        List<Bar> buckets,
        boolean hasHeaviest,
        List<HeavyKey> heaviest,
        List<Sample> samples) {
    record HeavyKey(String key, String leftRows, String rightRows, String pairs) {}

    record Sample(String table, List<String> keys) {}

    static KeyCards of(KeyProfile profile) {
        long mostRows = Collections.max(profile.matchesPerRow());
        List<Bar> buckets = new ArrayList<>();
        for (long rows : profile.matchesPerRow()) {
            long least = (1L << buckets.size()) / 2;
            String label = least < 2 ? "" + least : Words.number(least) + "\u2013" + Words.number(2 * least - 1);
            buckets.add(new Bar(least == 0 ? "unmatched" : "matched", label, rows, mostRows));
        }
        List<HeavyKey> heaviest = profile.heaviestKeys().stream()
                .map(key -> new HeavyKey(
                        key.key(),
                        Words.number(key.leftRows()),
                        Words.number(key.rightRows()),
                        Words.number(key.leftRows() * key.rightRows())))
                .toList();
        List<Sample> samples = Stream.of(
                        new Sample(profile.left(), profile.unmatchedLeftKeys()),
                        new Sample(profile.right(), profile.unmatchedRightKeys()))
                .filter(sample -> !sample.keys().isEmpty())
                .toList();
        return new KeyCards(profile.left(), profile.right(), buckets, !heaviest.isEmpty(), heaviest, samples);
    }
}
