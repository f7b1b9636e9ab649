package dev.tenon.internal.format.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.EOFException;
import java.io.IOException;

/** Reads the JSON in which nested values travel. */
public final class NestedJson {
    /** The limit on a row already bounds every string. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private NestedJson() {}

    /** A parser that stands at the first token. */
    public static JsonParser parse(String document) throws IOException {
        JsonParser json = JSON.createParser(document);
        if (json.nextToken() == null) {
            throw new EOFException();
        }
        return json;
    }

    /** A scalar's own text, or all of an array or object, which it then has passed. */
    public static String textOfCurrent(JsonParser json, String document) throws IOException {
        if (json.currentToken().isScalarValue()) {
            return json.getText();
        }
        int start = (int) json.currentTokenLocation().getCharOffset();
        return document.substring(
                start, (int) json.skipChildren().currentLocation().getCharOffset());
    }
}
