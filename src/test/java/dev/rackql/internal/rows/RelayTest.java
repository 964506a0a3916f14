package dev.rackql.internal.rows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RelayTest {
  private static Rows relayed(int count) {
    return sink -> {
      try (var relay = new Relay(sink)) {
        relay.start(List.of(Column.integer("n")));
        for (int n = 0; n < count; n++) {
          relay.row(n);
          if (n == 25_000) {
            relay.flush();
          }
        }
      }
    };
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 10_000, 54_321})
  void everyRowComesInOrder(int count) {
    assertThat(relayed(count).column("n", Integer.class))
        .isEqualTo(IntStream.range(0, count).boxed().toList());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 10_000, 54_321})
  void whatTheSinkThrowsEndsTheWork(int count) {
    var full = new IllegalStateException("The disk is full");
    assertThatThrownBy(
            () ->
                relayed(count)
                    .forEach(
                        row -> {
                          throw full;
                        }))
        .isSameAs(full);
  }
}
