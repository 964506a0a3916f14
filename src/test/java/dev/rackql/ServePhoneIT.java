package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Launch;
import dev.rackql.testing.QrReader;
import dev.rackql.testing.Shared;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * {@code serve --phone}, in a network namespace of its own, so that no real network is listened on.
 */
class ServePhoneIT {
  private static final String SCRIPT =
      """
      ip link set lo up
      ip address add 192.168.7.5/24 dev lo
      "$RACKQL" serve $1 >out 2>err &
      trap "kill $!" EXIT
      until grep -q Ctrl-C err; do kill -0 $! || exit; sleep 0.1; done
      status() {
        exec 3<>/dev/tcp/$1/7227 || { echo refused; return; }
        printf 'GET %s HTTP/1.0\\r\\nHost: %s\\r\\n%s\\r\\n\\r\\n' "$3" "$2" "$4" >&3
        head -1 <&3 | cut -d' ' -f2
      }
      status 192.168.7.5 192.168.7.5 '/api/check?word=qi' "Authorization: Bearer $(cat test.key)"
      status 192.168.7.5 192.168.7.5 '/api/check?word=qi'
      status 192.168.7.5 localhost '/api/check?word=qi'
      status 127.0.0.1 rebound.example '/api/check?word=qi'
      status 127.0.0.1 localhost '/api/check?word=qi'
      """;

  @TempDir Path folder;

  private List<String> statuses(String option) throws IOException {
    TestDb db = TestDb.small(folder);
    Shared.require(
        Launch.shell(db, "unshare -rn ip link set lo up").finish().exit() == 0,
        "unshare cannot make a network here");
    Files.writeString(folder.resolve("script"), SCRIPT);
    return Launch.shell(db, "cd '" + folder + "' && unshare -rn bash script " + option)
        .finish()
        .out()
        .lines()
        .toList();
  }

  @Test
  void withoutTheOptionOnlyThisMachineIsAnswered() throws IOException {
    assertThat(statuses("")).containsExactly("refused", "refused", "refused", "403", "200");
  }

  @Test
  void theCodeHoldsTheAddressAndOnlyLocalhostNeedsNoKey() throws Exception {
    assertThat(statuses("--phone")).containsExactly("200", "401", "401", "401", "200");
    String address =
        "http://192.168.7.5:7227/?key=" + Files.readString(folder.resolve("test.key")).strip();
    List<String> printed = Files.readAllLines(folder.resolve("out"));
    assertThat(printed.get(1)).endsWith(address);
    List<String> code = printed.subList(2, printed.size());
    assertThat(
            QrReader.read(
                code.get(0).length(),
                2 * code.size(),
                (x, y) -> (y % 2 == 0 ? " ▄" : " ▀").indexOf(code.get(y / 2).charAt(x)) >= 0))
        .isEqualTo(address);
  }
}
