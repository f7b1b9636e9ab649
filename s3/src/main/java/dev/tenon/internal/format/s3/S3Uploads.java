package dev.tenon.internal.format.s3;

import dev.tenon.internal.format.io.Uploads;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.model.CompletedPart;
import software.amazon.awssdk.utils.Md5Utils;

/** S3's multipart uploads. */
record S3Uploads(Connection connection) implements Uploads {
    private static final String ANY_BYTES = "application/octet-stream";

    @Override
    public Upload start(String path) throws IOException {
        Address address = Address.of(path);
        // With its type, a report opens in a browser.
        String type = path.endsWith(".html") ? "text/html; charset=utf-8" : ANY_BYTES;
        String id = connection.call(s3 -> s3.createMultipartUpload(request ->
                        request.bucket(address.bucket()).key(address.key()).contentType(type))
                .uploadId());
        return new Upload(path, id, List.of());
    }

    @Override
    public String send(Upload upload, int number, boolean isLast, Supplier<InputStream> content, long sizeBytes)
            throws IOException {
        Address address = Address.of(upload.path());
        String md5 = Md5Utils.md5AsBase64(content.get());
        return connection.call(s3 -> s3.uploadPart(
                        request -> request.bucket(address.bucket())
                                .key(address.key())
                                .uploadId(upload.id())
                                .partNumber(number)
                                .contentLength(sizeBytes)
                                .contentMD5(md5),
                        RequestBody.fromContentProvider(content::get, sizeBytes, ANY_BYTES))
                .eTag());
    }

    @Override
    public void complete(Upload upload) throws IOException {
        Address address = Address.of(upload.path());
        List<CompletedPart> parts = IntStream.range(0, upload.receipts().size())
                .mapToObj(index -> CompletedPart.builder()
                        .partNumber(index + 1)
                        .eTag(upload.receipts().get(index))
                        .build())
                .toList();
        connection.call(s3 -> s3.completeMultipartUpload(request -> request.bucket(address.bucket())
                .key(address.key())
                .uploadId(upload.id())
                .multipartUpload(all -> all.parts(parts))));
    }

    @Override
    public void abort(Upload upload) throws IOException {
        Address address = Address.of(upload.path());
        connection.call(s3 -> s3.abortMultipartUpload(
                request -> request.bucket(address.bucket()).key(address.key()).uploadId(upload.id())));
    }
}
