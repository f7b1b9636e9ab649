package dev.tenon.internal.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.survey.Surrogates;
import dev.tenon.internal.format.text.JsonSpeller;
import dev.tenon.internal.format.text.RowScanner;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keys of a file's objects. Each new one gets the next column. */
final class Keys {
    static final String TOO_MANY = "the objects have more than " + Words.number(RowScanner.MAX_COLUMNS)
            + " different keys, the limit for columns";

    private static final int RECENT_BITS = 10;

    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> columnOfName = new HashMap<>();
    private final int maxNameBytes;
    private long nameBytes;

    /** Each column's name and colon in their usual spelling, made when a line first has them. */
    private @Nullable Value[] spellings = new Value[16];

    /** Entry n + 1 is the column that last came after column n. Like {@link #recentByHash}, it is only a guess. */
    private int[] successors = new int[17];

    private final int[] recentByHash = new int[1 << RECENT_BITS];
    private final RegularValues strings = new RegularValues();
    private final Block unescaped = new Block();
    private int foundEnd;
    private int usualLengthFound;

    Keys(List<String> knownNames, int maxNameBytes) {
        this.maxNameBytes = maxNameBytes;
        knownNames.forEach(this::add);
    }

    List<String> names() {
        return names;
    }

    int columnOf(String name, int likeliest, long line) {
        if (likeliest < names.size() && names.get(likeliest).equals(name)) {
            return likeliest;
        }
        Integer known = columnOfName.get(name);
        if (known != null) {
            return known;
        }
        if (names.size() == RowScanner.MAX_COLUMNS) {
            throw new Refusal(line, TOO_MANY);
        }
        if (nameBytes + name.length() > maxNameBytes) {
            throw new Refusal(line, "the keys together make a header, and " + RowScanner.tooLong(maxNameBytes));
        }
        return add(Surrogates.requirePaired(name));
    }

    private int add(String name) {
        int column = names.size();
        if (column == spellings.length) {
            spellings = Arrays.copyOf(spellings, 2 * column);
            successors = Arrays.copyOf(successors, 2 * column + 1);
        }
        names.add(name);
        columnOfName.put(name, column);
        nameBytes += name.length();
        return column;
    }

    /** Forgets the columns after the first {@code count}, which only the last row, a bad one, had. */
    void keep(int count) {
        while (names.size() > count) {
            String name = names.remove(names.size() - 1);
            columnOfName.remove(name);
            nameBytes -= name.length();
        }
    }

    /** The column whose name and colon are at {@code at}, or -1 if they are not plainly those of a known one. */
    int find(byte[] json, int at, int previousColumn) {
        int column = successors[previousColumn + 1];
        if (!isAt(json, at, column)) {
            column = search(json, at);
            successors[previousColumn + 1] = Math.max(0, column);
        }
        return column;
    }

    /** Where the colon that was last found ends. */
    int foundEnd() {
        return foundEnd;
    }

    /** The length of what was last found, or -1 if its spelling was not the usual one. */
    int usualLengthFound() {
        return usualLengthFound;
    }

    private boolean isAt(byte[] json, int at, int column) {
        Value spelling = spellings[column];
        if (spelling == null || !Bytes.equal(json, at, spelling.bytes(), 0, spelling.length())) {
            return false;
        }
        foundEnd = at + spelling.length();
        usualLengthFound = spelling.length();
        return true;
    }

    private int search(byte[] json, int at) {
        int end = json[at] == '"' ? strings.endOfValue(json, at) : RegularValues.DECLINED;
        if (end == RegularValues.DECLINED) {
            return -1;
        }
        long hash = 0;
        for (int word = at; word < end; word += Long.BYTES) {
            hash = KeyHasher.mix(
                    hash ^ (Bytes.getLong(json, word) & Bytes.firstBytes(Math.min(Long.BYTES, end - word))));
        }
        int entry = (int) (hash >>> -RECENT_BITS);
        if (isAt(json, at, recentByHash[entry])) {
            return recentByHash[entry];
        }
        int column = searchByName(json, at, end);
        recentByHash[entry] = Math.max(0, column);
        return column;
    }

    private int searchByName(byte[] json, int from, int to) {
        unescaped.clear();
        JsonText.appendContent(json, from, to, unescaped);
        Integer column = columnOfName.get(new String(unescaped.bytes(), 0, unescaped.length(), UTF_8));
        int colon = RegularValues.afterBlanks(json, to);
        if (column == null || json[colon] != ':') {
            return -1;
        }
        if (spellings[column] == null) {
            spellings[column] = JsonSpeller.name("", names.get(column));
        }
        foundEnd = colon + 1;
        usualLengthFound = -1;
        return column;
    }
}
