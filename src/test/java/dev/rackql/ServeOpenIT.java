package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.store.DatabaseFiles;
import dev.rackql.internal.web.http.ServerKey;
import dev.rackql.internal.web.http.Ticket;
import dev.rackql.testing.Launch;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.Served;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code serve --open} and Quit, with a stand-in for xdg-open that notes each address. */
@EnabledOnOs(OS.LINUX)
class ServeOpenIT {
  @TempDir Path folder;
  private final List<Launch> started = new ArrayList<>();
  private TestDb db;

  @BeforeEach
  void prepare() throws IOException {
    db = TestDb.small(folder);
    browser("echo \"$1\" >>'" + Files.createFile(folder.resolve("opened")) + "'");
  }

  @AfterEach
  void stop() {
    started.forEach(launch -> launch.process().destroyForcibly());
  }

  private void browser(String script) throws IOException {
    Path opener = Files.writeString(folder.resolve("xdg-open"), "#!/bin/sh\n" + script);
    assertThat(opener.toFile().setExecutable(true)).isTrue();
  }

  private Launch click(String options) {
    String line = "PATH='%s':$PATH exec \"$RACKQL\" serve --open %s".formatted(folder, options);
    started.add(Launch.shell(db, line));
    return started.get(started.size() - 1);
  }

  private List<URI> opened(int count) throws Exception {
    Path file = folder.resolve("opened");
    for (int tries = 0; tries < 3000 && Files.readAllLines(file).size() < count; tries++) {
      Thread.sleep(20);
    }
    assertThat(Files.readAllLines(file)).hasSize(count);
    return Files.readAllLines(file).stream().map(URI::create).toList();
  }

  private String key() throws IOException {
    return Files.readString(db.beside(".key")).strip();
  }

  private Served at(URI page) throws IOException {
    return new Served(started.get(0), page.resolve("/").toString(), key());
  }

  private String redirect(Served server, String query) {
    return server.withKey("", "?" + query).headers().firstValue("Location").orElseThrow();
  }

  @Test
  void aSecondClickFindsTheServerPastABusyPortAndQuitEndsIt() throws Exception {
    try (var busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String port = "--port " + busy.getLocalPort();
      Launch first = click(port);
      URI page = opened(1).get(0);
      assertThat(page.getPort()).isNotEqualTo(busy.getLocalPort());
      assertThat(click(port + " -l english").finish().succeeded().out())
          .contains("already at", page.getAuthority());
      assertThat(redirect(at(page), opened(2).get(1).getQuery()))
          .isEqualTo("/?key=" + key() + "&lexicon=english");
      Launch.shell(db, "\"$RACKQL\" serve " + port).finish().failedWith(3, "Cannot listen on port");

      assertThat(at(page).withKey("", "page/quit").statusCode()).isEqualTo(401);
      assertThat(at(page).get("page/quit").statusCode()).isEqualTo(400);
      assertThat(at(page).asPage("page/quit").statusCode()).isEqualTo(200);
      assertThat(first.finish().succeeded().err()).isEmpty();
    }
  }

  @Test
  void clicksAtOnceStartOneServerAndAKilledOneIsForgotten() throws Exception {
    Launch killed = click("--port 0");
    opened(1);
    killed.process().destroyForcibly().waitFor();
    List<Launch> clicks = List.of(click("--port 0"), click("--port 0"), click("--port 0"));
    List<URI> pages = opened(4).subList(1, 4);
    assertThat(pages.stream().map(URI::getPort).distinct()).hasSize(1);
    assertThat(at(pages.get(0)).asPage("page/quit").statusCode()).isEqualTo(200);
    assertThat(clicks.stream().map(Launch::finish).map(Outcome::succeeded))
        .filteredOn(outcome -> outcome.out().contains("already"))
        .hasSize(2);
  }

  @Test
  void theAddressOnTheCommandLineGivesTheKeyToNobodyElse() throws Exception {
    click("--port 0");
    URI page = opened(1).get(0);
    assertThat(page.toString()).doesNotContain(key());
    Instant earlier = Instant.now().minus(Duration.ofMinutes(7));
    String old = Ticket.issue(ServerKey.of(DatabaseFiles.of(db.file())), earlier);
    for (String ticket : List.of(old, "", "0".repeat(32))) {
      assertThat(redirect(at(page), "ticket=" + ticket)).isEqualTo("/?");
    }

    Assumptions.assumeTrue(
        System.getProperty("user.name").equals("root"), "only root can be others");
    String ask =
        """
        setpriv --reuid=%s bash -c 'exec 3<>/dev/tcp/127.0.0.1/%s
          printf "GET /?%s HTTP/1.0\\r\\nHost: localhost\\r\\n\\r\\n" >&3; cat <&3'\
        """;
    for (int user : List.of(0, 65534)) {
      String reply =
          Launch.shell(db, ask.formatted(user, page.getPort(), page.getQuery())).finish().out();
      assertThat(reply).contains("302");
      assertThat(reply.contains(key())).isEqualTo(user == 0);
    }
  }

  @Test
  void withNoBrowserItSaysWhereToGoAndServesOn() throws Exception {
    browser("exit 3");
    String printed = click("--port 0").await("Cannot open a browser");
    URI page = URI.create(printed.replace("rackql is at ", "").strip());
    assertThat(at(page).get("api/check", "word", "qi").statusCode()).isEqualTo(200);
    Outcome again = click("").finish();
    assertThat(again.exit()).isEqualTo(3);
    assertThat(again.err()).contains("Open this address in one: " + page);
  }
}
