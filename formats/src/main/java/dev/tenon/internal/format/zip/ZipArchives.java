package dev.tenon.internal.format.zip;

import dev.tenon.internal.format.io.Archives;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.plan.function.Member;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/** Members of zip files, which are unpacked as they are read. */
public final class ZipArchives implements Archives {
    private static final String NOUN = "the zip file";

    @Override
    public List<Member> list(InputFile archive, Inputs inputs) throws IOException {
        try (Zip zip = new Zip(archive, NOUN, inputs)) {
            return zip.entries().stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipArchives::memberOf)
                    .toList();
        }
    }

    private static Member memberOf(ZipArchiveEntry entry) {
        return new Member(entry.getName(), entry.getSize());
    }

    @Override
    public InputStream open(InputFile archive, Member member, Inputs inputs) throws IOException {
        Zip zip = new Zip(archive, NOUN, inputs);
        try {
            ZipArchiveEntry entry = zip.entries().stream()
                    .filter(candidate -> memberOf(candidate).equals(member))
                    .findFirst()
                    .orElseThrow(() -> new IOException("it changed while it was being read"));
            zip.refuseIfTooLarge(List.of(entry), "Unpack it first");
            return new FilterInputStream(zip.open(entry)) {
                @Override
                public void close() throws IOException {
                    try (zip) {
                        super.close();
                    }
                }
            };
        } catch (IOException | RuntimeException e) {
            IoErrors.closeQuietly(zip);
            throw e;
        }
    }
}
