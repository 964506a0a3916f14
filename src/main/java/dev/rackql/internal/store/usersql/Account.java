package dev.rackql.internal.store.usersql;

import dev.rackql.internal.store.h2.PlanListener;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;

/** The database's users. None has a password: the file's own permissions guard it. */
public enum Account {
  /** Runs migrations and loads, but never a user's SQL. */
  ADMIN("sa"),
  /** May only select. */
  READER("reader"),
  /** Owns the schema of the user's own tables, and may select from the rest. */
  WRITER("writer");

  private final String user;

  Account(String user) {
    this.user = user;
  }

  public String user() {
    return user;
  }

  public Connection connect(String url) throws SQLException {
    var login = new Properties();
    login.setProperty("user", user);
    login.setProperty("password", "");
    return org.h2.Driver.load().connect(url + PlanListener.URL_SETTINGS, login);
  }
}
