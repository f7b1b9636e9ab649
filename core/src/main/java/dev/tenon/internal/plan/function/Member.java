package dev.tenon.internal.plan.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.UsageException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Variety;
import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.words.Suggestions;
import dev.tenon.internal.words.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * A member of an object, which is null if there is no such member or no object. A name in another case serves if the
 * exact one is missing, as it does for columns. Readers make the JSON, so it is valid and has no blanks,
 * and stepping over it here spares making a parser for each row.
 */
public record Member(String name, int kindOfStrings) implements StrictFunction {
    private static final int UNICODE_ESCAPE_BYTES = 6;

    static Expression of(Expression nested, String name) {
        DataType outer = nested.type();
        boolean mayBeObject = outer.base() == Base.NESTED
                ? outer.variety() != Variety.LIST
                : !outer.hasValues() || (outer.base() == Base.MIXED && !outer.isNumber());
        if (!mayBeObject) {
            throw new UsageException(Words.printable(nested.describe()) + " holds no objects, so it has no member "
                    + Words.quoted(name));
        }
        String exact = outer.variety() == Variety.STRUCT ? fieldOf(nested, name) : name;
        DataType type = Objects.requireNonNullElse(outer.member(exact), DataType.of(Base.MIXED));
        // JSON has no times, and no NaN.
        int kindOfStrings = switch (type.base()) {
            case DATE, TIME, TIMESTAMP -> Kind.TEMPORAL;
            case DOUBLE, DECIMAL -> Kind.NUMBER;
            default -> Kind.TEXT;
        };
        return Expression.of(new Member(exact, kindOfStrings), type, nested);
    }

    private static String fieldOf(Expression struct, String name) {
        List<String> fields = Column.namesOf(struct.type().members());
        List<Integer> found = Names.find(name, fields);
        if (found.size() != 1) {
            throw new UsageException(Words.printable(struct.describe()) + " has no member " + Words.quoted(name) + "."
                    + Suggestions.didYouMean(name, fields) + " Its members are " + Words.list(fields));
        }
        return fields.get(found.get(0));
    }

    @Override
    public Kernel newKernel() {
        byte[] wanted = name.getBytes(UTF_8);
        Block key = new Block();
        return (arguments, out) -> {
            byte[] json = arguments[0].bytes();
            int at = arguments[0].from();
            if (arguments[0].kind() != Kind.NESTED || json[at] != '{') {
                return Kind.NULL;
            }
            int loose = -1;
            while (json[at] != '}' && json[at + 1] == '"') {
                key.clear();
                int value = appendString(json, at + 1, key) + 1;
                if (Arrays.equals(key.bytes(), 0, key.length(), wanted, 0, wanted.length)) {
                    return appendValue(json, value, out);
                }
                loose = loose < 0 && equalsInAnyCase(key, wanted) ? value : loose;
                at = endOfValue(json, value);
            }
            return loose < 0 ? Kind.NULL : appendValue(json, loose, out);
        };
    }

    private static boolean equalsInAnyCase(Block key, byte[] wanted) {
        boolean equal = key.length() == wanted.length;
        for (int index = 0; equal && index < wanted.length; index++) {
            equal = Character.toLowerCase(key.bytes()[index]) == Character.toLowerCase(wanted[index]);
        }
        return equal;
    }

    private int appendValue(byte[] json, int from, Block out) {
        if (json[from] == '"') {
            appendString(json, from, out);
            return kindOfStrings;
        }
        if (json[from] == 'n') {
            return Kind.NULL;
        }
        out.append(json, from, endOfValue(json, from) - from);
        return switch (json[from]) {
            case '{', '[' -> Kind.NESTED;
            case 't', 'f' -> Kind.BOOLEAN;
            default -> Kind.NUMBER;
        };
    }

    /** Where the comma or brace after a member's value is. */
    private static int endOfValue(byte[] json, int from) {
        int depth = 0;
        boolean inString = false;
        int at = from;
        for (; inString || depth > 0 || (json[at] != ',' && json[at] != '}'); at++) {
            switch (json[at]) {
                case '\\' -> at++;
                case '"' -> inString = !inString;
                case '{', '[' -> depth += inString ? 0 : 1;
                case '}', ']' -> depth -= inString ? 0 : 1;
                default -> {}
            }
        }
        return at;
    }

    /** Appends the string that opens at {@code quote} without its escapes, and returns where it has ended. */
    private static int appendString(byte[] json, int quote, Block out) {
        int at = quote + 1;
        while (json[at] != '"') {
            if (json[at] != '\\') {
                out.append(json[at++]);
            } else if (json[at + 1] != 'u') {
                int control = "bfnrt".indexOf(json[at + 1]);
                out.append(control < 0 ? json[at + 1] : (byte) "\b\f\n\r\t".charAt(control));
                at += 2;
            } else {
                // A run of them is decoded together, as two may make one character.
                StringBuilder units = new StringBuilder();
                for (; json[at] == '\\' && json[at + 1] == 'u'; at += UNICODE_ESCAPE_BYTES) {
                    units.append((char) Integer.parseInt(new String(json, at + 2, 4, UTF_8), 16));
                }
                out.append(units.toString());
            }
        }
        return at + 1;
    }

    @Override
    public String describe(List<String> operands) {
        return operands.get(0) + "." + name;
    }
}
