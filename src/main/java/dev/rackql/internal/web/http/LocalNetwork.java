package dev.rackql.internal.web.http;

import dev.rackql.internal.FailureException;
import java.math.BigInteger;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A network that this machine is on: its own address there, and how many of that address's first
 * bits the others share.
 */
public record LocalNetwork(InetAddress address, int prefixBits) {
  /** The likeliest home network comes first. A VPN is none. */
  public static List<LocalNetwork> all() {
    List<LocalNetwork> found = new ArrayList<>();
    try {
      for (NetworkInterface card : NetworkInterface.networkInterfaces().toList()) {
        if (card.isUp() && !card.isPointToPoint()) {
          card.getInterfaceAddresses().stream()
              .filter(
                  own ->
                      own.getAddress() instanceof Inet4Address
                          && !own.getAddress().isLoopbackAddress())
              .forEach(
                  own ->
                      found.add(new LocalNetwork(own.getAddress(), own.getNetworkPrefixLength())));
        }
      }
    } catch (SocketException e) {
      throw FailureException.of("Cannot list this computer's networks", e);
    }
    // On the networks that it makes for its own virtual machines, a computer takes the first
    // address.
    found.sort(
        Comparator.comparing((LocalNetwork network) -> network.host().endsWith(".1"))
            .thenComparing(network -> !network.host().startsWith("192.168."))
            .thenComparing(network -> !network.address.isSiteLocalAddress()));
    return found;
  }

  public String host() {
    return address.getHostAddress();
  }

  /**
   * Whether a device is nearby: on this network, or at a private address, which the internet does
   * not carry.
   */
  boolean reaches(InetAddress device) {
    int hostBits = Integer.SIZE - prefixBits;
    return device.isSiteLocalAddress()
        || new BigInteger(1, device.getAddress())
            .shiftRight(hostBits)
            .equals(new BigInteger(1, address.getAddress()).shiftRight(hostBits));
  }
}
