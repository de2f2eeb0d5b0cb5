/** The driver that works through SWTBot. */
@NullMarked
package org.gridwright.ui.driver.swtbot;

import org.jspecify.annotations.NullMarked;
