/** Internal. Text that people paste into a page: boards to read, and solutions to check. */
@NullMarked
package app.slidewise.web.paste;

import org.jspecify.annotations.NullMarked;
