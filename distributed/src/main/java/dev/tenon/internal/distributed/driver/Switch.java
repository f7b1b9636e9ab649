package dev.tenon.internal.distributed.driver;

import dev.tenon.UsageException;
import dev.tenon.internal.distributed.cluster.Platform;
import dev.tenon.internal.words.Words;
import java.util.Objects;
import java.util.stream.Stream;

/** A property that overrules one of the driver's own choices. */
enum Switch {
    AUTO,
    TRUE,
    FALSE;

    static Switch of(Platform platform, String property) {
        String value = Objects.requireNonNullElse(platform.setting(property), "auto");
        return Stream.of(values())
                .filter(known -> known.name().equalsIgnoreCase(value))
                .findFirst()
                .orElseThrow(
                        () -> new UsageException(property + " is auto, true or false, not " + Words.quoted(value)));
    }
}
