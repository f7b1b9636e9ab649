package dev.tenon.internal.format.xlsx;

import dev.tenon.DataException;
import dev.tenon.UsageException;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.LocalStorage;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.words.Advice;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Collections;
import java.util.zip.Deflater;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.jspecify.annotations.Nullable;

/** A workbook that has passed its {@link PackageCheck}, as a local file that fastexcel reads rightly. */
final class WorkbookFile implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int SIGNATURE_BYTES = 8;

    private final String[] partsToSimplify;
    private final boolean hasStyles;
    /** Null in another process than the one that made it. */
    private transient @Nullable Path prepared;

    private WorkbookFile(PackageCheck check) {
        partsToSimplify = check.partsToSimplify().toArray(String[]::new);
        hasStyles = check.hasStyles();
    }

    static WorkbookFile check(InputFile file, FormatProvider.Reading reading) throws IOException {
        requireZip(file, reading.inputs(), reading.options().advice);
        Path original = localCopy(file, reading.inputs());
        PackageCheck check = new PackageCheck(file, reading);
        try (ZipFile zip = openZip(original)) {
            check.run(zip);
        }
        WorkbookFile workbook = new WorkbookFile(check);
        workbook.prepared = workbook.simplify(original, reading.inputs());
        return workbook;
    }

    ReadableWorkbook open(InputFile file, Inputs inputs) throws IOException {
        Path path = prepared != null ? prepared : simplify(localCopy(file, inputs), inputs);
        try {
            return new ReadableWorkbook(
                    path.toFile(), new ReadingOptions(hasStyles, /* cellInErrorIfParseError= */ false));
        } catch (RuntimeException e) {
            throw damaged(e);
        }
    }

    /** fastexcel meets a broken workbook with unchecked exceptions of many kinds. */
    static IOException damaged(Exception cause) {
        Throwable source = cause.getCause() instanceof XMLStreamException ? cause.getCause() : cause;
        String detail = String.valueOf(source.getMessage()).lines().findFirst().orElse("");
        return new IOException("the workbook is damaged: " + Words.quoted(detail), cause);
    }

    private static void requireZip(InputFile file, Inputs inputs, Advice advice) throws IOException {
        byte[] signature;
        try (InputStream start = inputs.peek(file)) {
            signature = Arrays.copyOf(start.readNBytes(SIGNATURE_BYTES), SIGNATURE_BYTES);
        }
        if (ReadableWorkbook.isOLE2Header(signature)) {
            throw new UsageException(file.name() + " is either encrypted or in the old .xls format, and tenon reads"
                    + " neither. Save it as .xlsx without a password");
        }
        if (!ReadableWorkbook.isOOXMLZipHeader(signature)) {
            throw new DataException(
                    file.name(),
                    0,
                    "it is not an xlsx workbook. If it is text, add " + advice.option("--from", "csv"),
                    null);
        }
    }

    private static ZipFile openZip(Path path) throws IOException {
        try {
            return ZipFile.builder().setPath(path).get();
        } catch (IOException e) {
            throw new IOException("the workbook is cut short or damaged", e);
        }
    }

    private static Path localCopy(InputFile file, Inputs inputs) throws IOException {
        if (inputs.storages().of(file.path()) instanceof LocalStorage && !Storages.hasScheme(file.path())) {
            return Path.of(file.path());
        }
        Path copy = inputs.newTempFile();
        try (InputStream content = inputs.peek(file);
                OutputStream target = Files.newOutputStream(copy, StandardOpenOption.WRITE)) {
            content.transferTo(target);
        }
        return copy;
    }

    private Path simplify(Path original, Inputs inputs) throws IOException {
        if (partsToSimplify.length == 0) {
            return original;
        }
        Path copy = inputs.newTempFile();
        try (ZipFile zip = openZip(original);
                ZipArchiveOutputStream out = new ZipArchiveOutputStream(copy, StandardOpenOption.WRITE)) {
            out.setLevel(Deflater.BEST_SPEED);
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                if (Arrays.asList(partsToSimplify).contains(entry.getName())) {
                    out.putArchiveEntry(new ZipArchiveEntry(entry.getName()));
                    try (InputStream part = zip.getInputStream(entry)) {
                        SimplerXml.copy(part, out, inputs.control());
                    }
                    out.closeArchiveEntry();
                } else {
                    out.addRawArchiveEntry(entry, zip.getRawInputStream(entry));
                }
            }
        } catch (XMLStreamException e) {
            throw damaged(e);
        }
        return copy;
    }
}
