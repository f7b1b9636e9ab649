package dev.tenon.internal.format.typed;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.text.JsonSpeller;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Spells the stored values of one type. */
public interface StoredValue {
    /**
     * Appends a value's text, and returns its {@link Kind}.
     *
     * @param place which value of the batch; a format that stores rows gives its next one, whatever this is
     */
    int append(int place, Block out) throws IOException;

    /** A struct as a JSON object. Each of its fields has a value at the struct's own place. */
    static StoredValue struct(List<String> names, List<StoredValue> fields, Finisher finisher) {
        List<Value> leads = new ArrayList<>();
        for (String name : names) {
            leads.add(JsonSpeller.name(leads.isEmpty() ? "" : ",", name));
        }
        return (place, out) -> {
            out.append((byte) '{');
            for (int field = 0; field < leads.size(); field++) {
                leads.get(field).appendTo(out);
                int start = out.length();
                finisher.member(fields.get(field).append(place, out), start, out);
            }
            out.append((byte) '}');
            return Kind.NESTED;
        };
    }
}
