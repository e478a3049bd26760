/** Internal. The JSON API. */
@NullMarked
package app.slidewise.web.api;

import org.jspecify.annotations.NullMarked;
