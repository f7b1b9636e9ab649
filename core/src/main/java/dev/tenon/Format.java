package dev.tenon;

/** A way to store a table. */
public enum Format {
    /** Delimited text with RFC 4180 quoting. */
    CSV,
    /** Tab-separated text. */
    TSV,
    /** Hive's text tables: {@code \001} between fields, {@code \N} for null, no quoting and no header. */
    HIVE,
    /** Columns lined up with spaces. Input only. */
    ALIGNED,
    /** {@code name=value, name=value}. Output only. */
    KV,
    /** One JSON object a line. */
    JSONL,
    /** A JSON array of objects. */
    JSON,
    /** Apache Parquet. */
    PARQUET,
    /** An Excel workbook. */
    XLSX,
    /** Columns lined up for a person to read. Output only. */
    TABLE,
    /** Apache ORC. */
    ORC,
    /** An Apache Avro container file. */
    AVRO
}
