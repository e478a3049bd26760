/** Internal. The API route that reads a board from an image. */
@NullMarked
package app.slidewise.web.scan;

import org.jspecify.annotations.NullMarked;
