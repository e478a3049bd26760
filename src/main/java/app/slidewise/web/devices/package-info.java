/** Internal. The private link that brings a player's games to another device. */
@NullMarked
package app.slidewise.web.devices;

import org.jspecify.annotations.NullMarked;
