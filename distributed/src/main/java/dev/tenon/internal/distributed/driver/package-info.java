/** Chooses the jobs of a join, proves their splits, and puts their results together. */
@NullMarked
package dev.tenon.internal.distributed.driver;

import org.jspecify.annotations.NullMarked;
