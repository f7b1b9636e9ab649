package dev.tenon.internal.format.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.List;

/** Reads the members of zip files. Found by {@link java.util.ServiceLoader}. */
public interface Archives {
    /** One file inside an archive, and its size once unpacked. */
    record Member(String name, long sizeBytes) implements Serializable {}

    /** The members that are files, in the archive's order. */
    List<Member> list(InputFile archive, Inputs inputs) throws IOException;

    /** Throws if it unpacks to more than an archive of this size should. The stream checks its size and checksum. */
    InputStream open(InputFile archive, Member member, Inputs inputs) throws IOException;

    static Archives load() {
        return Plugins.load(Archives.class, "a zip file", "tenon-formats");
    }
}
