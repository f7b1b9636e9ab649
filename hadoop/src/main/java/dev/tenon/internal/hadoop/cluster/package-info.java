/** Where jobs run, on the local runner or on a cluster, and how one is submitted and stopped. */
@NullMarked
package dev.tenon.internal.hadoop.cluster;

import org.jspecify.annotations.NullMarked;
