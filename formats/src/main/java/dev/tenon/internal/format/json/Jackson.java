package dev.tenon.internal.format.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.InputStream;

/** How Jackson is set up, and its faults in a user's words. */
final class Jackson {
    /** The most levels of objects and arrays, the outermost included. */
    static final int MAX_DEPTH = 1_000;

    /** Lengths are left to the limit on a row. Numbers are never parsed, so a long one costs nothing. */
    static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())

            // Python writes NaN and Infinity bare.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .build();

    /** Where Jackson's messages turn to its own settings and classes. */
    private static final String ADVICE_FOR_PROGRAMMERS =
            "(?s)(: enable `| \\(not recognized as one| \\(for \\w+ start| \\(consider enabling).*";

    private Jackson() {}

    /** A parser of UTF-8 with a table of names of its own, which a shared factory would keep for ever. */
    static JsonParser newParser(InputStream text) throws IOException {
        return FACTORY.copy().createParser(text);
    }

    /** Throws if the fault is no mistake in the syntax but a limit. */
    static String reasonOf(JsonProcessingException fault, long line) {
        if (fault instanceof StreamConstraintsException) {
            throw new Refusal(line, "the JSON is nested deeper than the limit of " + Words.count(MAX_DEPTH, "level"));
        }
        String message = String.valueOf(fault.getOriginalMessage());
        if (fault instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
            return "the JSON ends in the middle of a value";
        }
        return "the JSON is not valid: " + Words.printable(message.replaceFirst(ADVICE_FOR_PROGRAMMERS, ""));
    }
}
