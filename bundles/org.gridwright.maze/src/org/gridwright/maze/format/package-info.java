/** Readers and writers of maze files. */
@NullMarked
package org.gridwright.maze.format;

import org.jspecify.annotations.NullMarked;
