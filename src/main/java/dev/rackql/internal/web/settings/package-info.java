/** The routes of the Settings view: word lists, cardboxes, backups, phones and the key. */
@NullMarked
package dev.rackql.internal.web.settings;

import org.jspecify.annotations.NullMarked;
