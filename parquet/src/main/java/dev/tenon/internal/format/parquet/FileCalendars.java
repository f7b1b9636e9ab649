package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.type.Calendars;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.apache.parquet.format.KeyValue;

/** The calendars that a file's footer names. */
record FileCalendars(Calendars ofInt96, Calendars ofOthers) implements Serializable {
    static FileCalendars of(Map<String, String> metadata) {
        return new FileCalendars(Calendars.ofInt96(metadata), Calendars.of(metadata));
    }

    /** What tells Spark and Hive that a file's calendar is proleptic. */
    static List<KeyValue> ofWrittenFiles() {
        return List.of(
                new KeyValue(Calendars.SPARK_VERSION_KEY).setValue(Calendars.PROLEPTIC_SPARK_VERSION),
                new KeyValue("writer.date.proleptic").setValue("true"));
    }
}
