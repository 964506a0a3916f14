package dev.rackql.testing;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** A program that knows of rackql only the login that {@code lexicon info} shows. */
public record OutsideClient(String user, String url) {
  public static OutsideClient of(TestDb db) {
    String[] login =
        db.rows("lexicon info --columns jdbc_user,jdbc_url").get(0).replace("\"", "").split(",", 2);
    return new OutsideClient(login[0], login[1]);
  }

  public Connection connect() throws SQLException {
    return DriverManager.getConnection(url, user, "");
  }

  /** Runs H2's own shell as a process, with nothing but H2's jar. */
  public Outcome shell(String sql) throws URISyntaxException {
    Path h2 =
        Path.of(org.h2.Driver.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    return Launch.of(
            List.of(
                System.getProperty("java.home") + "/bin/java",
                "-cp",
                h2.toString(),
                "org.h2.tools.Shell",
                "-url",
                url,
                "-user",
                user,
                "-password",
                "",
                "-sql",
                sql),
            Map.of())
        .finish()
        .succeeded();
  }
}
