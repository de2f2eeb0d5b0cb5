/** The wizard that generates levels, for any game. */
@NullMarked
package org.gridwright.generator;

import org.jspecify.annotations.NullMarked;
