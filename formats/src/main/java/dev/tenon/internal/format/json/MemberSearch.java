package dev.tenon.internal.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.UsageException;
import dev.tenon.internal.format.io.PartPath;
import dev.tenon.internal.words.Suggestions;
import dev.tenon.internal.words.Words;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Watches a document's tokens for the array that {@code PATH#MEMBER} names. Dots lead into nested objects. */
final class MemberSearch {
    private static final int MOST_SUGGESTED = 40;

    private final String fileName;
    private final String member;
    private final Set<String> otherArrays = new LinkedHashSet<>();
    private boolean isFound;
    private long documents;

    MemberSearch(String fileName, String member) {
        this.fileName = fileName;
        this.member = member;
    }

    /**
     * Takes each token that is outside the array. A file may hold several documents, such as the pages of an API, and
     * then each must have it.
     */
    boolean opensArray(JsonParser parser) {
        JsonToken token = parser.currentToken();
        JsonStreamContext context = parser.getParsingContext();
        JsonStreamContext holder = token.isStructStart() ? context.getParent() : context;
        if (holder.inRoot()) {
            beginOrEndDocument(token);
            return false;
        }
        String path = token == JsonToken.FIELD_NAME || token.isStructEnd() ? null : pathOf(holder);
        if (token == JsonToken.START_ARRAY && member.equals(path)) {
            isFound = true;
            return true;
        }
        if (token == JsonToken.START_ARRAY && path != null && otherArrays.size() < MOST_SUGGESTED) {
            otherArrays.add(path);
        }
        return false;
    }

    private void beginOrEndDocument(JsonToken token) {
        if (token == JsonToken.START_OBJECT) {
            isFound = false;
            documents++;
        } else if (token != JsonToken.END_OBJECT) {
            throw new UsageException(fileName + ": the JSON is not an object, so it has no members. Leave out "
                    + Words.quoted(PartPath.MARK + member));
        } else if (!isFound) {
            List<String> names = List.copyOf(otherArrays);
            throw new UsageException(fileName + ": "
                    + (documents == 1 ? "the JSON" : "document " + Words.number(documents) + " of the file")
                    + " has no array called " + Words.quoted(member) + "." + Suggestions.didYouMean(member, names)
                    + (names.isEmpty() ? "" : " Its arrays are " + Words.list(names)));
        }
    }

    /** Null inside an array, where no path leads. */
    private static @Nullable String pathOf(JsonStreamContext holder) {
        if (holder.inArray()) {
            return null;
        }
        if (holder.getParent().inRoot()) {
            return holder.getCurrentName();
        }
        String above = pathOf(holder.getParent());
        return above == null ? null : above + "." + holder.getCurrentName();
    }
}
