/** Times the tenon command beside other tools on generated workloads, and checks every output. */
@NullMarked
package dev.tenon.bench;

import org.jspecify.annotations.NullMarked;
