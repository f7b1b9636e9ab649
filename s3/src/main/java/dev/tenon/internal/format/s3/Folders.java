package dev.tenon.internal.format.s3;

import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.FileVersion;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.s3.model.CommonPrefix;
import software.amazon.awssdk.services.s3.model.EncodingType;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Request;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Response;
import software.amazon.awssdk.services.s3.model.S3Object;

/** Shows a bucket's keys as files and folders. A folder is a prefix that some key has. */
record Folders(Connection connection) {
    /** What EMR appends to the name of the empty object that stands for a folder. */
    private static final String EMR_MARKER = "_$folder$";

    @Nullable
    Entry stat(String path) throws IOException {
        Address address = Address.of(path);
        Entry file = address.key().equals(address.prefix()) ? null : findFile(path, address);
        if (file != null && file.sizeBytes() > 0) {
            return file;
        }
        try {
            // Some tools mark a folder with an empty object of its name.
            boolean isFolder = !firstKeys(address, address.prefix()).isEmpty()
                    || address.key().isEmpty();
            return isFolder ? new Entry(path, Entry.Type.FOLDER, -1) : file;
        } catch (Refusal e) {
            if (file != null && e.status == 403) {
                return file;
            }
            throw e;
        }
    }

    private @Nullable Entry findFile(String path, Address address) throws IOException {
        try {
            HeadObjectResponse head = connection.call(s3 ->
                    s3.headObject(request -> request.bucket(address.bucket()).key(address.key())));
            return file(path, head.contentLength(), head.eTag());
        } catch (Refusal e) {
            if (e.status == 404) {
                return null;
            }
            if (e.status == 0 || e.status >= 500) {
                throw e;
            }
            // HEAD gives no reason, and a listing does. It is also refused for a missing key, if the user may list only
            // some prefixes.
            String name = address.key();
            if (!firstKeys(address, address.prefix()).isEmpty()
                    || !firstKeys(address, name).contains(name)) {
                return null;
            }
            throw e;
        }
    }

    private List<String> firstKeys(Address address, String prefix) throws IOException {
        return connection
                .call(s3 -> s3.listObjectsV2(listing(address, prefix).maxKeys(1).build()))
                .contents()
                .stream()
                .map(S3Object::key)
                .toList();
    }

    /** Encoded, because a key may hold characters that XML cannot. The SDK decodes them. */
    private static ListObjectsV2Request.Builder listing(Address address, String prefix) {
        return ListObjectsV2Request.builder()
                .bucket(address.bucket())
                .prefix(prefix)
                .encodingType(EncodingType.URL);
    }

    List<Entry> list(String folder) throws IOException {
        Address address = Address.of(folder);
        String prefix = address.prefix();
        String start = Entry.child(folder, "");
        Map<String, Entry> files = new LinkedHashMap<>();
        List<String> folders = new ArrayList<>();
        connection.call(s3 -> {
            for (ListObjectsV2Response page : s3.listObjectsV2Paginator(
                    listing(address, prefix).delimiter("/").build())) {
                for (S3Object object : page.contents()) {
                    String path = start + object.key().substring(prefix.length());
                    if (object.size() > 0 || !(path.endsWith("/") || path.endsWith(EMR_MARKER))) {
                        files.put(path, file(path, object.size(), object.eTag()));
                    }
                }
                for (CommonPrefix below : page.commonPrefixes()) {
                    folders.add(start + below.prefix().substring(prefix.length()));
                }
            }
            return files;
        });
        for (String slashed : folders) {
            String plain = slashed.substring(0, slashed.length() - 1);
            Entry namesake = files.get(plain);
            // The slash stays where the path would otherwise mean an object, or the folder above.
            String path = plain.endsWith("/") || (namesake != null && namesake.sizeBytes() > 0) ? slashed : plain;
            files.put(path, new Entry(path, Entry.Type.FOLDER, -1));
        }
        return List.copyOf(files.values());
    }

    /** The time is left out: a listing gives milliseconds and HEAD only seconds, and the tag says all. */
    private static Entry file(String path, long sizeBytes, @Nullable String tag) {
        return new Entry(
                path, Entry.Type.FILE, sizeBytes, new FileVersion(tag == null ? "" : tag.replace("\"", ""), 0));
    }
}
