package dev.rackql.internal.web.http;

import dev.rackql.internal.FailureException;
import java.net.InetAddress;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;

/**
 * Lets the devices of the local network reach the server, while it is on. It listens on the
 * addresses that the machine had when it was turned on, so a laptop that moves to another network
 * does not start to listen there. Any thread may use it.
 */
public final class PhoneAccess {
  private final Supplier<ServerConnector> loopback;
  private final Supplier<List<LocalNetwork>> networks;
  private final Map<LocalNetwork, ServerConnector> listening = new LinkedHashMap<>();
  private boolean isOn;

  /**
   * It starts off.
   *
   * @param loopback gives the running server's own connector, whose port and settings the others
   *     take
   */
  public PhoneAccess(Supplier<ServerConnector> loopback, Supplier<List<LocalNetwork>> networks) {
    this.loopback = loopback;
    this.networks = networks;
  }

  public synchronized void turnOn() {
    turnOff();
    ServerConnector first = loopback.get();
    HttpConfiguration settings =
        first.getConnectionFactory(HttpConnectionFactory.class).getHttpConfiguration();
    for (LocalNetwork network : networks.get()) {
      var connector = new ServerConnector(first.getServer(), new HttpConnectionFactory(settings));
      connector.setHost(network.host());
      connector.setPort(first.getLocalPort());
      listening.put(network, connector);
      try {
        connector.start();
      } catch (Exception e) {
        turnOff();
        throw FailureException.of(
            "Cannot listen on " + network.host() + ":" + first.getLocalPort(), e);
      }
    }
    isOn = true;
  }

  /** Also closes the connections that devices have open. */
  public synchronized void turnOff() {
    listening.values().forEach(connector -> LifeCycle.stop(connector));
    listening.clear();
    isOn = false;
  }

  /** It can be on with no address, if the machine is on no network. */
  public synchronized boolean isOn() {
    return isOn;
  }

  /** The page's address on each network, with the key. There are none while it is off. */
  public synchronized List<String> addresses(ServerKey key) {
    return listening.keySet().stream()
        .map(
            network ->
                "http://%s:%s/?key=%s"
                    .formatted(network.host(), loopback.get().getLocalPort(), key.text()))
        .toList();
  }

  synchronized boolean admits(InetAddress sender) {
    return isOn
        && (sender.isLoopbackAddress()
            || listening.keySet().stream().anyMatch(network -> network.reaches(sender)));
  }
}
