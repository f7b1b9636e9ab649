package dev.tenon.internal.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Binaries;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Variety;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Spells typed values as Hive's text tables have them: a timestamp with a space and no zone, binary in Base64, and lists,
 * maps and structs with a control character for each level. JSON of no known shape is lists and maps.
 */
public final class HiveSpeller {
    /** Hive's separators below the delimiter of fields. It leaves out those that text often has. */
    private static final byte[] SEPARATORS = {
        2, 3, 4, 5, 6, 7, 8, 11, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30, 31
    };

    private static final DataType UNKNOWN = DataType.of(Base.MIXED);

    private final TextStyle style;
    private final byte[] nullText;

    /** With escapes, the strings in a nested value take theirs here, since its nulls must have none. */
    private final @Nullable Speller escaper;

    private final Block scratch = new Block(0);

    public HiveSpeller(TextStyle style) {
        this.style = style;
        nullText = style.nullText().getBytes(UTF_8);
        escaper = style.quote() == Dialect.NONE && style.escape() != Dialect.NONE ? new Speller(style) : null;
    }

    /** Whether it may spell a value of the type otherwise than tenon does. */
    public static boolean changes(DataType type) {
        return type.base() == Base.TIMESTAMP
                || type.base() == Base.NESTED
                || type.base() == Base.MIXED
                || type.variety() == Variety.BINARY;
    }

    /** Appends a value for a {@link Speller}, and returns its kind. */
    public int append(Value value, DataType type, Block out) {
        if (value.isNull()) {
            value.appendTo(out);
            return value.kind();
        }
        if (value.kind() != Kind.NESTED) {
            appendScalar(value, type, out);
            return value.kind();
        }
        int start = out.length();
        String document = value.text();
        try (JsonParser json = NestedJson.parse(document)) {
            appendCurrent(json, type, 0, out);
            return escaper == null ? Kind.TEXT : Kind.NATIVE;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (Ambiguous e) {
            out.setLength(start);
            out.append("hive output cannot hold " + Words.quoted(document) + ", " + e.getMessage()
                    + ". Write it as JSON with cast(... as varchar), or choose another format with --to");
            return Kind.UNWRITABLE;
        }
    }

    private void appendScalar(Value value, DataType type, Block out) {
        if (type.variety() == Variety.BINARY) {
            scratch.clear();
            Binaries.parse(value.bytes(), value.from(), value.to(), scratch);
            out.append(Base64.getEncoder().encode(Arrays.copyOf(scratch.bytes(), scratch.length())));
            return;
        }
        int start = out.length();
        value.appendTo(out);
        for (int at = start; value.kind() == Kind.TEMPORAL && at < out.length(); at++) {
            if (out.bytes()[at] == 'T') {
                out.bytes()[at] = ' ';
                out.setLength(out.length() - (out.bytes()[out.length() - 1] == 'Z' ? 1 : 0));
            }
        }
    }

    /** The separators before {@code level} are taken by what the value stands in. */
    private void appendCurrent(JsonParser json, DataType type, int level, Block out) throws IOException {
        if (json.hasToken(JsonToken.VALUE_NULL)) {
            out.append(nullText);
            return;
        }
        int start = out.length();
        if (json.currentToken().isScalarValue()) {
            appendMember(json.getText(), type, level, out);
        } else if (json.isExpectedStartObjectToken() && type.variety() == Variety.STRUCT) {
            appendFields(json, type.members(), level, out);
        } else {
            appendEntries(json, type, level, out);
        }
        if (Arrays.equals(out.bytes(), start, out.length(), nullText, 0, nullText.length)) {
            throw new Ambiguous("where something would read as null that is not");
        }
    }

    private void appendFields(JsonParser json, List<Column> fields, int level, Block out) throws IOException {
        String name = json.nextFieldName();
        for (int field = 0; field < fields.size(); field++) {
            if (field > 0) {
                out.append(separator(level));
            }
            if (fields.get(field).name().equals(name)) {
                json.nextToken();
                appendCurrent(json, fields.get(field).type(), level + 1, out);
                name = json.nextFieldName();
            } else {
                // The field is from another part file.
                out.append(nullText);
            }
        }
        if (name != null) {
            throw new Ambiguous("which has a field that its column lacks");
        }
    }

    private void appendEntries(JsonParser json, DataType type, int level, Block out) throws IOException {
        boolean isMap = json.isExpectedStartObjectToken();
        List<Column> members = type.variety() == (isMap ? Variety.MAP : Variety.LIST) ? type.members() : List.of();
        int below = level + (isMap ? 2 : 1);
        int start = out.length();
        int entries = 0;
        for (; !json.nextToken().isStructEnd(); entries++) {
            if (entries > 0) {
                out.append(separator(level));
            }
            if (isMap) {
                appendMember(
                        json.currentName(),
                        members.isEmpty() ? UNKNOWN : members.get(0).type(),
                        below,
                        out);
                out.append(separator(level + 1));
                json.nextToken();
            }
            appendCurrent(
                    json,
                    members.isEmpty()
                            ? UNKNOWN
                            : members.get(members.size() - 1).type(),
                    below,
                    out);
        }
        if (entries == 1 && out.length() == start) {
            throw new Ambiguous("where a list of one empty value would read as an empty list");
        }
    }

    private void appendMember(String text, DataType type, int level, Block out) {
        int start = out.length();
        appendScalar(Value.of(type.base() == Base.TIMESTAMP ? Kind.TEMPORAL : Kind.TEXT, text), type, out);
        for (int at = start; at < out.length(); at++) {
            if (Arrays.binarySearch(SEPARATORS, 0, Math.min(level, SEPARATORS.length), out.bytes()[at]) >= 0) {
                throw new Ambiguous("which has one of Hive's separators in it");
            }
        }
        if (escaper != null) {
            Value member = Value.of(Kind.TEXT, new String(out.bytes(), start, out.length() - start, UTF_8));
            out.setLength(start);
            if (!escaper.append(member, out)) {
                throw new Ambiguous("where something would read as null that is not");
            }
        }
    }

    private byte separator(int level) {
        if (level >= SEPARATORS.length || style.delimiter().indexOf(SEPARATORS[level]) >= 0) {
            throw new Ambiguous("for which Hive has too few separators");
        }
        return SEPARATORS[level];
    }

    /** Hive would read back another value. */
    private static final class Ambiguous extends RuntimeException {
        private static final long serialVersionUID = 1;

        Ambiguous(String why) {
            super(why, null, false, false);
        }
    }
}
