/** Internal. The same jobs on several nodes, which share nothing but PostgreSQL. */
@NullMarked
package app.slidewise.service.cluster;

import org.jspecify.annotations.NullMarked;
