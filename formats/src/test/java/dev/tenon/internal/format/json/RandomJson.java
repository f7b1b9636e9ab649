package dev.tenon.internal.format.json;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/** Seeded objects on one line, in the spellings that writers use. */
final class RandomJson {
    private static final List<String> KEYS =
            List.of("k", "a", "b", "seven_7", "a rather long name", "a rather long nape", "é😀", "q\\\"\\n", "\\u001F");
    private static final List<String> SAME_KEYS =
            List.of("\\u006b", "a", "b", "seven_7", KEYS.get(4), KEYS.get(5), "\\u00e9😀", "q\\u0022\\n", "\\u001f");
    private static final List<String> PIECES = List.of(
            "a",
            "word ",
            "NA",
            ",",
            ":",
            "}",
            "]",
            "/",
            "!#",
            "\u007F",
            "é",
            "北",
            "😀",
            "\\\"",
            "\\\\",
            "\\/",
            "\\n",
            "\\b",
            "\\f",
            "\\r",
            "\\t",
            "\\u0041",
            "\\u00e9",
            "\\u5317",
            "\\u001f",
            "\\u000A",
            "\\u0022",
            "\\uD83D\\ude00");
    private static final List<String> NUMBERS =
            List.of("0", "-0", "7", "-12", "0.5", "19.90", "12345678", "1234567.12345678", "1e5", "-2.5E-3", "1E+2");

    private final Random random;
    private boolean hasBlanks;

    RandomJson(Random random) {
        this.random = random;
    }

    String line() {
        hasBlanks = random.nextInt(3) == 0;
        List<String> members = new ArrayList<>();
        for (int key = 0; key < KEYS.size(); key++) {
            if (key == 0 || random.nextInt(4) > 0) {
                String name = (random.nextInt(20) == 0 ? SAME_KEYS : KEYS).get(key);
                members.add(member('"' + name + '"', key == 0 ? String.valueOf(random.nextInt(40)) : value(0)));
            }
        }
        if (random.nextInt(4) == 0) {
            Collections.shuffle(members, random);
        }
        return '{' + String.join(",", members) + '}';
    }

    private String member(String name, String value) {
        return padded(name) + ':' + padded(value);
    }

    private String padded(String item) {
        return hasBlanks ? pick(List.of("", " ", "  ")) + item + pick(List.of("", "", "", " ")) : item;
    }

    private String value(int depth) {
        return switch (random.nextInt(depth < 3 ? 7 : 5)) {
            case 0, 1 -> string();
            case 2, 3 -> pick(NUMBERS);
            case 4 -> pick(List.of("true", "false", "null"));
            default -> nested(depth + 1);
        };
    }

    private String nested(int depth) {
        boolean isObject = random.nextBoolean();
        StringJoiner items = isObject ? new StringJoiner(",", "{", padded("") + "}") : new StringJoiner(",", "[", "]");
        for (int count = random.nextInt(4); count > 0; count--) {
            items.add(isObject ? member(string(), value(depth)) : padded(value(depth)));
        }
        return items.toString();
    }

    private String string() {
        StringJoiner text = new StringJoiner("", "\"", "\"");
        for (int count = random.nextInt(5); count > 0; count--) {
            text.add(pick(PIECES));
        }
        return text.toString();
    }

    String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
