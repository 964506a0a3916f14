/** The local web page and its JSON API: each route parses, calls a service and renders. */
@NullMarked
package dev.rackql.internal.web;

import org.jspecify.annotations.NullMarked;
