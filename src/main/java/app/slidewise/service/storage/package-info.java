/** Internal. The data folder, the database in it, and the faults of both. */
@NullMarked
package app.slidewise.service.storage;

import org.jspecify.annotations.NullMarked;
