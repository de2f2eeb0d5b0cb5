/** Sokoban: push every box onto a goal. */
@NullMarked
package org.gridwright.sokoban;

import org.jspecify.annotations.NullMarked;
