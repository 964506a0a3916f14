package dev.rackql.internal.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalNetworkTest {
  @ParameterizedTest
  @CsvSource({
    "192.168.1.20, 24, 192.168.1.33, true",
    "192.168.1.20, 24, 10.0.0.7, true",
    "192.168.1.20, 24, 203.0.113.9, false",
    "198.51.100.20, 25, 198.51.100.127, true",
    "198.51.100.20, 25, 198.51.100.128, false"
  })
  void theInternetIsNotNearby(String own, int bits, String device, boolean isNearby)
      throws IOException {
    assertThat(
            new LocalNetwork(InetAddress.getByName(own), bits)
                .reaches(InetAddress.getByName(device)))
        .isEqualTo(isNearby);
  }
}
