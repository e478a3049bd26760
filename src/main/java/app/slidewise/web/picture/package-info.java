/** Internal. The page that cuts a picture into a game, and the route that matches thumbnails of pieces. */
@NullMarked
package app.slidewise.web.picture;

import org.jspecify.annotations.NullMarked;
