package dev.tenon.internal.format.json;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.survey.TypeSurvey;
import dev.tenon.internal.format.text.JsonSpeller;
import dev.tenon.internal.format.text.NullSpellings;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One object after another as a row. Its values stay in the object's text, and are decoded if they are read. */
final class ObjectFields implements Fields {
    /** With a value's {@link Kind}: its text is not the value, as with a string that has escapes. */
    static final int ENCODED = 16;

    /** It is encoded, and maybe not as {@link JsonSpeller} would. */
    static final int UNUSUAL = ENCODED | 32;

    /** Only a comma and its name, in the usual spelling, lie between it and the value before. */
    static final int ADJOINS = 64;

    /** It has been moved to {@link #decoded}. */
    private static final int DECODED = 128;

    private static final int KIND_BITS = 15;
    private static final int NOT_VERBATIM = (UNUSUAL & ~ENCODED) | DECODED;

    // The entries of a member.
    private static final int COLUMN = 0;
    private static final int FROM = 1;
    private static final int TO = 2;
    private static final int FORM = 3;
    private static final int ENTRIES = 4;

    private final Keys keys;
    private final BitSet wanted;
    private final @Nullable NullSpellings nulls;
    private final Block decoded = new Block();
    private final Value scratch = new Value();
    private byte[] json = new byte[0];

    /** In the order that the object has them. A member is known by where its entries start. */
    private int[] members = new int[16 * ENTRIES];

    private int membersEnd;

    /** An entry holds only if its member agrees, so nothing need be cleared between rows. */
    private int[] memberOfColumn = new int[16];

    /** For a survey, which reads numbers, and of other values only their kind. */
    ObjectFields(Layout layout) {
        this(layout, List.of(), new BitSet());
    }

    ObjectFields(Layout layout, List<String> knownNames, BitSet wanted) {
        this.wanted = wanted;
        keys = new Keys(knownNames, layout.maxRowBytes());
        nulls = layout.nulls().isEmpty() ? null : new NullSpellings(layout.nulls());
    }

    Keys keys() {
        return keys;
    }

    void begin(byte[] text) {
        if (json != text) {
            json = text;
        }
        membersEnd = 0;
        decoded.clear();
    }

    /** Takes a column that the object does not have yet. A string's text includes its quotes. */
    void add(int column, int from, int to, int form) {
        if (column >= memberOfColumn.length) {
            memberOfColumn = Arrays.copyOf(memberOfColumn, 2 * column);
            members = Arrays.copyOf(members, 2 * column * ENTRIES);
        }
        int member = membersEnd;
        memberOfColumn[column] = member;
        members[member + COLUMN] = column;
        members[member + FROM] = from;
        members[member + TO] = to;
        members[member + FORM] = form;
        membersEnd = member + ENTRIES;
    }

    /** For members that were added before it was known where their text would lie. */
    void moveTo(byte[] text, int shift) {
        json = text;
        for (int member = 0; member < membersEnd; member += ENTRIES) {
            members[member + FROM] += shift;
            members[member + TO] += shift;
        }
    }

    /** Call it once the object is whole. */
    void applyNulls() {
        for (int member = 0; nulls != null && member < membersEnd; member += ENTRIES) {
            if (spellsNull(member, nulls)) {
                members[member + FORM] = Kind.NULL | DECODED;
            }
        }
    }

    private boolean spellsNull(int member, NullSpellings spellings) {
        int kind = members[member + FORM] & KIND_BITS;
        if (kind != Kind.TEXT) {
            return kind != Kind.NESTED
                    && spellings.kindOf(json, members[member + FROM], members[member + TO]) == Kind.NULL;
        }
        try {
            readMember(member, scratch);
            return spellings.kindOf(scratch.bytes(), scratch.from(), scratch.to()) == Kind.NULL;
        } catch (BadRowException e) {
            // Half of a character is a fault only in a column that is wanted.
            return false;
        }
    }

    /** Reads the wanted values now, so that any fault in one is that of the row. The others may become empty. */
    void decodeWanted() {
        for (int member = 0; member < membersEnd; member += ENTRIES) {
            int kind = members[member + FORM] & KIND_BITS;
            if (wanted.get(members[member + COLUMN])) {
                readMember(member, scratch);
            } else if (kind == Kind.TEXT || kind == Kind.NESTED) {
                setDecoded(member, 0, 0);
            }
        }
    }

    boolean has(int column) {
        if (column >= memberOfColumn.length) {
            return false;
        }
        int member = memberOfColumn[column];
        return member < membersEnd && members[member + COLUMN] == column;
    }

    /** Adds each value to the survey of its column, if that has one. */
    void addTo(List<? extends @Nullable TypeSurvey> surveys) {
        for (int member = 0; member < membersEnd; member += ENTRIES) {
            int kind = members[member + FORM] & KIND_BITS;
            TypeSurvey survey = surveys.get(members[member + COLUMN]);
            if (survey == null) {
                continue;
            }
            if (kind == Kind.NUMBER) {
                readMember(member, scratch);
                survey.addNumber(scratch);
            } else {
                survey.addKind(kind);
            }
        }
    }

    @Override
    public int count() {
        return keys.names().size();
    }

    @Override
    public void read(int field, Value into) {
        if (has(field)) {
            readMember(memberOfColumn[field], into);
        } else {
            into.setEmpty(Kind.NULL);
        }
    }

    private void readMember(int member, Value into) {
        if ((members[member + FORM] & ENCODED) != 0) {
            decodeMember(member);
        }
        int form = members[member + FORM];
        int kind = form & KIND_BITS;
        boolean isDecoded = (form & DECODED) != 0;
        int quotes = kind == Kind.TEXT && !isDecoded ? 1 : 0;
        int from = members[member + FROM] + quotes;
        if (kind == Kind.NULL) {
            into.setEmpty(kind);
        } else {
            into.set(kind, isDecoded ? decoded.bytes() : json, from, members[member + TO] - quotes - from);
        }
    }

    private void decodeMember(int member) {
        int from = members[member + FROM];
        int start = decoded.length();
        switch (members[member + FORM] & KIND_BITS) {
            case Kind.TEXT -> JsonText.appendContent(json, from, members[member + TO], decoded);
            case Kind.NESTED -> JsonText.appendCompact(json, from, members[member + TO], decoded);
            default -> decoded.append(JsonText.notFinite(json[from]));
        }
        setDecoded(member, start, decoded.length());
    }

    private void setDecoded(int member, int from, int to) {
        members[member + FROM] = from;
        members[member + TO] = to;
        members[member + FORM] = (members[member + FORM] & KIND_BITS) | DECODED;
    }

    @Override
    public int appendJson(int first, int most, Block out) {
        if (!has(first) || (members[memberOfColumn[first] + FORM] & NOT_VERBATIM) != 0) {
            return 0;
        }
        int from = members[memberOfColumn[first] + FROM];
        int next = memberOfColumn[first] + ENTRIES;
        int count = 1;
        while (count < most
                && next < membersEnd
                && members[next + COLUMN] == first + count
                && (members[next + FORM] & (NOT_VERBATIM | ADJOINS)) == ADJOINS) {
            count++;
            next += ENTRIES;
        }
        int length = members[next - ENTRIES + TO] - from;
        int at = out.skip(length);
        Bytes.copy(json, from, out.bytes(), at, length);
        return count;
    }
}
