/** Chooses the jobs of a join, proves their splits, and puts their results together. */
@NullMarked
package dev.tenon.internal.hadoop.driver;

import org.jspecify.annotations.NullMarked;
