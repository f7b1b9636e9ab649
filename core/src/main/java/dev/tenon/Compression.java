package dev.tenon;

/** A way to compress a file. */
public enum Compression {
    /** Not compressed. */
    NONE,
    /** {@code .gz}. */
    GZIP,
    /** {@code .bz2}. */
    BZIP2,
    /** {@code .zst}. */
    ZSTD,
    /** {@code .xz}. */
    XZ,
    /** {@code .snappy}, in Hadoop's framing. */
    SNAPPY,
    /** {@code .deflate}, as Hadoop writes it. */
    DEFLATE
}
