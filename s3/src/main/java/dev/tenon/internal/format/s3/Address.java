package dev.tenon.internal.format.s3;

import dev.tenon.UsageException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A bucket and a key. The key is literal, with no escapes, and is empty for the bucket itself. */
record Address(String bucket, String key) {
    private static final Pattern FORM = Pattern.compile("s3://([\\w.-]+)(?:/(.*))?", Pattern.DOTALL);

    static Address of(String path) {
        Matcher parts = FORM.matcher(path);
        if (!parts.matches()) {
            throw new UsageException(path + " names no bucket. Write s3://BUCKET/KEY");
        }
        return new Address(parts.group(1), parts.group(2) == null ? "" : parts.group(2));
    }

    /** What the keys in a folder of this name start with. */
    String prefix() {
        return key.isEmpty() || key.endsWith("/") ? key : key + "/";
    }
}
