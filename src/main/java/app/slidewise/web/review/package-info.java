/** Internal. Games that have been played: their review, as a page and in the API, and their replay. */
@NullMarked
package app.slidewise.web.review;

import org.jspecify.annotations.NullMarked;
