package dev.tenon;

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
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

/** {@code --fuzzy} by scoring every pair, with no index, slice or sort. */
final class PlainFuzzy {
    private static final int MOST_CHOICES = 3;

    record Line(int id, String key, String text) {
        boolean isBlank() {
            return key.isEmpty() || text.isEmpty();
        }

        boolean isLike(Line other) {
            return key.equals(other.key) && text.equals(other.text);
        }
    }

    record Pair(Line left, Line right, int score) {}

    private record Bid(Line left, Candidate candidate, List<Candidate> all) {}

    private final List<Line> right;
    private final List<Line> distinct = new ArrayList<>();
    private final Search search;

    PlainFuzzy(List<Line> rightLines) {
        right = rightLines.stream().filter(line -> !line.isBlank()).toList();
        for (Line line : right) {
            if (distinct.stream().noneMatch(line::isLike)) {
                distinct.add(line);
            }
        }
        TokenCounts counts = new TokenCounts(right.size());
        TextIndex index = new TextIndex(counts, distinct.size(), 0);
        for (Line line : distinct) {
            Block words = new Block();
            new NameKeyEncoder().appendWords(Value.of(Kind.TEXT, line.text), words);
            counts.add(words.bytes(), 0);
            Value value = new Value();
            value.set(Kind.TEXT, words.bytes(), 0, words.length());
            index.add(value);
        }
        search = new Search(counts, index, this::text);
    }

    private Candidate.Text text(int number) {
        Line line = distinct.get(number);
        return new Candidate.Text(number, line.id, line.text.getBytes(UTF_8));
    }

    /** The best first. */
    List<Candidate> candidatesOf(Line left) {
        List<Candidate> all = new ArrayList<>();
        for (int number = 0; number < distinct.size(); number++) {
            if (distinct.get(number).isLike(left)) {
                all.add(Candidate.identical(text(number)));
            } else if (!left.isBlank() && distinct.get(number).key.equals(left.key)) {
                // A group of one is scored whatever its tokens.
                search.find(Value.of(Kind.TEXT, left.text), new TextIndex.Group(number, number + 1, 1), all);
            }
        }
        all.removeIf(candidate -> candidate.hundredths() == 0);
        all.sort(Comparator.comparingInt(candidate -> -candidate.rank()));
        return all;
    }

    List<Pair> pairs(List<Line> left, int minScore) {
        List<Pair> pairs = new ArrayList<>();
        for (Line line : left) {
            List<Candidate> all = candidatesOf(line);
            if (Ranking.isClear(all, minScore)) {
                rowsOf(all.get(0))
                        .forEach(row -> pairs.add(new Pair(line, row, all.get(0).hundredths())));
            }
        }
        return pairs;
    }

    List<Pair> pairsOneToOne(List<Line> left, int minScore) {
        List<Bid> bids = new ArrayList<>();
        for (Line line : left) {
            List<Candidate> all = candidatesOf(line);
            all.stream().limit(MOST_CHOICES).forEach(candidate -> bids.add(new Bid(line, candidate, all)));
        }
        bids.sort(Comparator.comparingInt(bid -> -bid.candidate.rank()));
        Set<Line> settled = new HashSet<>();
        Set<Line> used = new HashSet<>();
        TreeMap<Integer, Pair> pairs = new TreeMap<>();
        for (Bid bid : bids) {
            List<Line> free = rowsOf(bid.candidate).stream()
                    .filter(row -> !used.contains(row))
                    .toList();
            List<Candidate> open = bid.all.stream()
                    .filter(other -> !used.containsAll(rowsOf(other)))
                    .toList();
            if (!free.isEmpty() && settled.add(bid.left) && Ranking.isClear(open, minScore)) {
                used.add(free.get(0));
                pairs.put(bid.left.id, new Pair(bid.left, free.get(0), bid.candidate.hundredths()));
            }
        }
        return List.copyOf(pairs.values());
    }

    private List<Line> rowsOf(Candidate candidate) {
        return right.stream()
                .filter(distinct.get((int) candidate.text().number())::isLike)
                .toList();
    }
}
