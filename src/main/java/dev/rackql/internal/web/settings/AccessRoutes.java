package dev.rackql.internal.web.settings;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.output.QrPicture;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.PhoneAccess;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.Routes;
import dev.rackql.internal.web.http.ServerKey;
import java.util.List;

/** The routes that decide who can reach the server: the switch for phones, the key, and Quit. */
public record AccessRoutes(PhoneAccess phone, ServerKey key, Runnable quit) {
  /**
   * Who is let in.
   *
   * @param codes one for each network that phones are let in from
   * @param mayChange whether this browser may let phones in, and change the key
   */
  private record Access(boolean isOn, List<Code> codes, boolean mayChange) {}

  private record Code(String address, List<String> squares) {}

  private record NewKey(String key) {}

  public void addTo(Routes routes) {
    routes
        .add("page/access", this::show)
        .add("page/access-phone", this::switchPhones)
        .add("page/access-key", this::changeKey)
        .add("page/quit", this::stopServer);
  }

  private Reply show(Params params, Scope unused) {
    params.finish();
    return Reply.json(
        new Access(
            phone.isOn(),
            phone.addresses(key).stream()
                .map(address -> new Code(address, new QrPicture(address).rows()))
                .toList(),
            params.isAtLocalhost()));
  }

  private Reply switchPhones(Params params, Scope scope) {
    boolean on = params.flag("on");
    finishAtLocalhost(params);
    if (on) {
      phone.turnOn();
    } else {
      phone.turnOff();
    }
    return show(params, scope);
  }

  private Reply changeKey(Params params, Scope unused) {
    finishAtLocalhost(params);
    return Reply.json(new NewKey(key.change()));
  }

  private Reply stopServer(Params params, Scope unused) {
    finishAtLocalhost(params);
    quit.run();
    return Reply.json(List.of());
  }

  /** Otherwise whoever had overheard the key could lock its owner out. */
  private static void finishAtLocalhost(Params params) {
    params.finishChange();
    if (!params.isAtLocalhost()) {
      throw new BadInputException("Do this on the computer that runs rackql.");
    }
  }
}
