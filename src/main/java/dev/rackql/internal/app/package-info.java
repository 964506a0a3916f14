/** What every use case needs: the shape of a request, and the database and lexicon it runs on. */
@NullMarked
package dev.rackql.internal.app;

import org.jspecify.annotations.NullMarked;
