package dev.tenon;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The join by its definition. Rows are a key and other values, and an empty key is null. */
final class NestedLoopJoin {
    final List<List<String>> output = new ArrayList<>();
    final List<List<String>> unmatchedLeft = new ArrayList<>();
    final List<List<String>> unmatchedRight;

    NestedLoopJoin(
            List<List<String>> left, List<List<String>> right, JoinKind kind, Multiple multiple, boolean nullsEqual) {
        Set<Integer> matchedRight = new HashSet<>();
        for (List<String> row : left) {
            List<Integer> found = new ArrayList<>();
            for (int index = 0; index < right.size(); index++) {
                String key = right.get(index).get(0);
                if (kind == JoinKind.CROSS || (key.equals(row.get(0)) && (nullsEqual || !key.isEmpty()))) {
                    found.add(index);
                }
            }
            boolean choosesOne =
                    multiple != Multiple.ALL && kind != JoinKind.SEMI && kind != JoinKind.ANTI && !found.isEmpty();
            List<Integer> chosen =
                    choosesOne ? List.of(found.get(multiple == Multiple.FIRST ? 0 : found.size() - 1)) : found;
            matchedRight.addAll(chosen);
            addLeftRow(row, chosen.stream().map(right::get).toList(), kind);
        }
        unmatchedRight = IntStream.range(0, right.size())
                .filter(index -> !matchedRight.contains(index))
                .mapToObj(right::get)
                .toList();
        if (kind == JoinKind.RIGHT || kind == JoinKind.FULL) {
            unmatchedRight.forEach(row -> output.add(List.of(row.get(0), "", row.get(1))));
        }
    }

    private void addLeftRow(List<String> row, List<List<String>> partners, JoinKind kind) {
        if (partners.isEmpty()) {
            unmatchedLeft.add(row);
        }
        if (kind == JoinKind.SEMI || kind == JoinKind.ANTI) {
            if (partners.isEmpty() == (kind == JoinKind.ANTI)) {
                output.add(row);
            }
        } else if (!partners.isEmpty()) {
            for (List<String> partner : partners) {
                output.add(
                        kind == JoinKind.CROSS
                                ? List.of(row.get(0), row.get(1), partner.get(0), partner.get(1))
                                : List.of(row.get(0), row.get(1), partner.get(1)));
            }
        } else if (kind == JoinKind.LEFT || kind == JoinKind.FULL) {
            output.add(List.of(row.get(0), row.get(1), ""));
        }
    }
}
