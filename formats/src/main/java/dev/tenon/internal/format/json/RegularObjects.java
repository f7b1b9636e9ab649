package dev.tenon.internal.format.json;

import static dev.tenon.internal.format.json.RegularValues.DECLINED;
import static dev.tenon.internal.format.json.RegularValues.afterBlanks;

/**
 * The fast path. It finds the members of an object that is plainly valid, lies on one line, and has only known keys, and
 * it copies nothing. Any other is for {@link CheckedObjects}.
 */
final class RegularObjects {
    private final ObjectFields fields;
    private final Keys keys;
    private final RegularValues values = new RegularValues();

    RegularObjects(ObjectFields fields) {
        this.fields = fields;
        this.keys = fields.keys();
    }

    /** Returns where the object ends, or {@link RegularValues#DECLINED}. The text must end with a control character. */
    int read(byte[] json, int from) {
        if (json[from] != '{') {
            return DECLINED;
        }
        fields.begin(json);
        int column = -1;
        int mark = from;
        int end = from;
        do {
            int name = afterBlanks(json, mark + 1);
            column = keys.find(json, name, column);
            if (column < 0 || fields.has(column)) {
                return DECLINED;
            }
            int start = afterBlanks(json, keys.foundEnd());
            int adjoins = start == end + 1 + keys.usualLengthFound() ? ObjectFields.ADJOINS : 0;
            end = values.endOfValue(json, start);
            if (end == DECLINED) {
                return DECLINED;
            }
            fields.add(column, start, end, values.form() | adjoins);
            mark = afterBlanks(json, end);
        } while (json[mark] == ',');
        if (json[mark] != '}') {
            return DECLINED;
        }
        fields.applyNulls();
        return mark + 1;
    }
}
