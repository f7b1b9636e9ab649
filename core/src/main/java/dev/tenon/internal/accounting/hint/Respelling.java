package dev.tenon.internal.accounting.hint;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.Match;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a mend makes of one side of a part: a cut, then a rule's spelling under some reading options. */
final class Respelling {
    static final Respelling UNCHANGED = new Respelling(null, null, Map.of());

    private static final int REMEMBERED_TEXTS = 1 << 14;

    final @Nullable Cut cut;

    /** The value that its table needs for each reading option; empty if the option must not be given. */
    final Map<String, String> settings;

    private final @Nullable KeyEncoder encoder;
    private final Map<String, Optional<String>> remembered = new HashMap<>();

    Respelling(@Nullable Cut cut, @Nullable KeyEncoder encoder, Map<String, String> settings) {
        this.cut = cut;
        this.encoder = encoder;
        this.settings = settings;
    }

    static Respelling under(Match rule) {
        return new Respelling(null, new KeyRule(rule).newEncoder(), Map.of());
    }

    Respelling cutting(Cut further) {
        return new Respelling(further.after(cut), encoder, settings);
    }

    /** Null if the rule refuses it, and empty if it is blank. */
    @Nullable
    String of(String text) {
        if (cut == null && encoder == null) {
            return text;
        }
        Optional<String> spelled = remembered.get(text);
        if (spelled == null) {
            spelled = Optional.ofNullable(encoded(cut == null ? text : cut.apply(text)));
            if (remembered.size() < REMEMBERED_TEXTS) {
                remembered.put(text, spelled);
            }
        }
        return spelled.orElse(null);
    }

    private @Nullable String encoded(String text) {
        if (encoder == null || text.isEmpty()) {
            return text;
        }
        Block out = new Block(text.length());
        try {
            encoder.append(Value.of(Kind.TEXT, text), out);
            return new String(out.bytes(), 0, out.length(), UTF_8);
        } catch (BadRowException e) {
            return null;
        }
    }

    int countRead(List<String> texts) {
        int read = 0;
        for (String text : texts) {
            read += of(text) == null ? 0 : 1;
        }
        return read;
    }
}
