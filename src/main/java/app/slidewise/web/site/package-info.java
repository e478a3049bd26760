/** Internal. What every page shares: layout, errors, security and limits. */
@NullMarked
package app.slidewise.web.site;

import org.jspecify.annotations.NullMarked;
