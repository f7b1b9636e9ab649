package dev.tenon.internal.accounting.hint;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.key.NameKeyEncoder;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.similar.Candidate;
import dev.tenon.internal.data.similar.Ranking;
import dev.tenon.internal.data.similar.Search;
import dev.tenon.internal.data.similar.TextIndex;
import dev.tenon.internal.data.similar.TokenCounts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Tries {@code --fuzzy} on one part of some sampled keys, whose other parts must be equal. */
final class ClosePairs {
    /** Well above what the option takes, since a sample may lack the rivals. */
    private static final int MIN_SCORE = 70;

    private final int part;
    private final List<String> texts = new ArrayList<>();
    private final List<TextIndex.Group> groupOfText = new ArrayList<>();
    private final Map<String, TextIndex.Group> groups = new TreeMap<>();

    record Pair(String left, String right, boolean isSameName) {}

    private ClosePairs(List<SampledKey> right, int part) {
        this.part = part;
        Map<String, List<String>> byOthers = new TreeMap<>();
        for (SampledKey key : right) {
            byOthers.computeIfAbsent(othersOf(key), first -> new ArrayList<>()).add(key.parts.get(part));
        }
        for (Map.Entry<String, List<String>> entry : byOthers.entrySet()) {
            int size = entry.getValue().size();
            TextIndex.Group group = new TextIndex.Group(texts.size(), texts.size() + size, size);
            groups.put(entry.getKey(), group);
            for (String text : entry.getValue()) {
                texts.add(text);
                groupOfText.add(group);
            }
        }
    }

    /** Takes distinct keys. */
    static List<Pair> find(List<SampledKey> left, List<SampledKey> right, int part) {
        return new ClosePairs(right, part).find(left);
    }

    private List<Pair> find(List<SampledKey> left) {
        Search search = newSearch();
        List<Pair> pairs = new ArrayList<>();
        for (SampledKey key : left) {
            TextIndex.Group group = groups.get(othersOf(key));
            String text = key.parts.get(part);
            List<Candidate> found = new ArrayList<>();
            if (group != null) {
                search.find(Value.of(Kind.TEXT, text), group, found);
            }
            Ranking.rank(found);
            if (Ranking.isClear(found, MIN_SCORE)) {
                String partner = texts.get((int) found.get(0).text().number());
                // One to one, a key may be unmatched though the right has it.
                if (!partner.equals(text)) {
                    pairs.add(new Pair(text, partner, found.get(0).score() == Candidate.SAME_NAME));
                }
            }
        }
        return pairs;
    }

    private Search newSearch() {
        TokenCounts counts = new TokenCounts(texts.size());
        TextIndex index = new TextIndex(counts, texts.size(), 0);
        NameKeyEncoder splitter = new NameKeyEncoder();
        Block words = new Block();
        Value value = new Value();
        for (String text : texts) {
            words.clear();
            splitter.appendWords(Value.of(Kind.TEXT, text), words);
            value.set(Kind.TEXT, words.bytes(), 0, words.length());
            counts.add(words.bytes(), 0);
            index.add(value);
        }
        index.finish(groupOfText::get);
        return new Search(
                counts,
                index,
                text -> new Candidate.Text(text, text, texts.get(text).getBytes(UTF_8)));
    }

    private String othersOf(SampledKey key) {
        List<String> others = new ArrayList<>(key.parts);
        others.remove(part);
        return String.join("\0", others);
    }
}
