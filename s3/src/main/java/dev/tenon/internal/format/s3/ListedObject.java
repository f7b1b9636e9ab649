package dev.tenon.internal.format.s3;

import java.io.EOFException;
import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;
import software.amazon.awssdk.core.ResponseInputStream;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;

/**
 * One version of an object.
 *
 * @param tag its ETag without quotes, or empty if any version will do
 */
record ListedObject(Connection connection, Address address, String tag, long sizeBytes) {
    /** The SDK tries a request again until its answer starts. This is for one that breaks off later. */
    private static final int MOST_BREAKS_IN_ONE_PAGE = 3;

    /** Fills neighbouring pages with one request, or more if it breaks off. A failure goes to the pages. */
    void fetch(List<Page> pages, BooleanSupplier isAbandoned) {
        try {
            int breaks = 0;
            for (int next = 0; next < pages.size(); ) {
                ResponseInputStream<GetObjectResponse> body = request(pages.subList(next, pages.size()));
                try {
                    for (; next < pages.size(); next++) {
                        if (isAbandoned.getAsBoolean()) {
                            throw new Refusal(0, "", "it was closed");
                        }
                        pages.get(next).bytes.complete(read(body, pages.get(next)));
                        breaks = 0;
                    }
                    body.close();
                } catch (IOException e) {
                    body.abort();
                    if (e instanceof Refusal || ++breaks == MOST_BREAKS_IN_ONE_PAGE) {
                        throw e;
                    }
                }
            }
        } catch (IOException | RuntimeException | Error e) {
            pages.forEach(page -> page.bytes.completeExceptionally(e));
        }
    }

    private byte[] read(ResponseInputStream<GetObjectResponse> body, Page page) throws IOException {
        byte[] bytes = new byte[(int) (endOf(page) - page.start())];
        if (body.readNBytes(bytes, 0, bytes.length) < bytes.length) {
            throw new EOFException("the answer from S3 broke off");
        }
        return bytes;
    }

    private long endOf(Page page) {
        return Math.min(sizeBytes, page.start() + Page.BYTES);
    }

    private ResponseInputStream<GetObjectResponse> request(List<Page> pages) throws IOException {
        long start = pages.get(0).start();
        long end = endOf(pages.get(pages.size() - 1));
        ResponseInputStream<GetObjectResponse> body =
                connection.call(s3 -> s3.getObject(request -> request.bucket(address.bucket())
                        .key(address.key())
                        .range("bytes=" + start + "-" + (end - 1))
                        .ifMatch(tag.isEmpty() ? null : '"' + tag + '"')));
        // A store or a proxy that ignored either condition would give wrong rows.
        String sentTag = body.response().eTag();
        String sentRange = body.response().contentRange();
        boolean isVersion =
                tag.isEmpty() || sentTag == null || sentTag.replace("\"", "").equals(tag);
        boolean isRange = sentRange == null ? start == 0 : sentRange.startsWith("bytes " + start + "-");
        if (!isVersion || !isRange) {
            body.abort();
            throw new IOException(isVersion ? "the server does not send ranges" : "it was replaced during the run");
        }
        return body;
    }
}
