package dev.tenon.internal.format.io;

import dev.tenon.Compression;
import dev.tenon.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A format, a compression, or a kind of file that is known only to be refused. {@link FileTypes} declares them. */
public final class FileType {
    private final @Nullable Format format;
    private final Compression compression;
    private final boolean isText;
    private final String refusal;
    private List<String> extensions = List.of();
    private List<String> inputExtensions = List.of();
    private String suffix = "";
    private boolean isUnreadCompression;
    private List<Magic> magic = List.of();
    private String artifact = "tenon-core";

    private FileType(@Nullable Format format, Compression compression, boolean isText, String refusal) {
        this.format = format;
        this.compression = compression;
        this.isText = isText;
        this.refusal = refusal;
    }

    static FileType text(Format format) {
        return new FileType(format, Compression.NONE, /* isText= */ true, "");
    }

    /** A format that is read at any position, and is compressed inside. */
    static FileType binary(Format format) {
        return new FileType(format, Compression.NONE, /* isText= */ false, "not text");
    }

    static FileType compressed(Compression compression) {
        String refusal = "compressed. Give it the extension of its compression, or decompress it first";
        return new FileType(null, compression, /* isText= */ false, refusal);
    }

    static FileType refused(String refusal) {
        return new FileType(null, Compression.NONE, /* isText= */ false, refusal);
    }

    static FileType unreadCompression(String name) {
        FileType type = refused("compressed with " + name + ", which tenon does not read. Decompress it first");
        type.isUnreadCompression = true;
        return type;
    }

    /** The first extension is the one that tenon gives to files that it names. */
    FileType named(String... extensions) {
        this.extensions = List.of(extensions);
        return writtenAs(extensions[0]);
    }

    /** An extension that is written, but says nothing about a file that has it. */
    FileType writtenAs(String extension) {
        this.suffix = ".".concat(extension);
        return this;
    }

    FileType alsoReadFrom(String... extensions) {
        this.inputExtensions = List.of(extensions);
        return this;
    }

    FileType marked(Magic... magic) {
        this.magic = List.of(magic);
        return this;
    }

    FileType providedBy(String artifact) {
        this.artifact = artifact;
        return this;
    }

    /** Null unless it is a format. */
    public @Nullable Format format() {
        return format;
    }

    public Compression compression() {
        return compression;
    }

    public boolean isText() {
        return isText;
    }

    /** If so, {@code --from} says nothing against its extension. */
    public boolean isUnreadCompression() {
        return isUnreadCompression;
    }

    /** What follows "the file is" when what was to be read as text turns out to be this. */
    public String refusal() {
        return refusal;
    }

    boolean hasExtension(String extension) {
        return extensions.contains(extension) || inputExtensions.contains(extension);
    }

    /** Whether a table can be written to a file with this extension, which is one of its own. */
    public boolean isWrittenTo(String extension) {
        return (format != null || compression != Compression.NONE) && extensions.contains(extension);
    }

    /** With its dot, or empty. */
    public String suffix() {
        return suffix;
    }

    /** Any one of them marks a file as this. */
    public List<Magic> magic() {
        return magic;
    }

    /** Where the code that reads and writes it is. */
    public String artifact() {
        return artifact;
    }
}
