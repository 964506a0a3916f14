/** What every route needs: a request's parameters, its reply, the key and the limits. */
@NullMarked
package dev.rackql.internal.web.http;

import org.jspecify.annotations.NullMarked;
