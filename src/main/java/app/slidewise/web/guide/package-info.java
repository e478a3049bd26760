/** Internal. The guide to the method that people use: for the pages' "Teach me", and in the API. */
@NullMarked
package app.slidewise.web.guide;

import org.jspecify.annotations.NullMarked;
