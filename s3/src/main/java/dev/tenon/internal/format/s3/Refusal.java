package dev.tenon.internal.format.s3;

import java.io.IOException;

/** A request that the server answered with an error, or that the SDK has given up on. */
final class Refusal extends IOException {
    private static final long serialVersionUID = 1;

    /** The HTTP status, or 0 if there was no answer. */
    final int status;

    /** S3's name for the error. An answer to HEAD has none. */
    final String code;

    Refusal(int status, String code, String reason) {
        super(reason);
        this.status = status;
        this.code = code;
    }
}
