/** {@code s3://}, through the AWS SDK. */
@NullMarked
package dev.tenon.internal.format.s3;

import org.jspecify.annotations.NullMarked;
