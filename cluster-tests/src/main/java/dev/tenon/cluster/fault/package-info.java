/** What the test cluster's containers get besides Hadoop, so that a test can catch a task midway. */
@NullMarked
package dev.tenon.cluster.fault;

import org.jspecify.annotations.NullMarked;
