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

/** The routes that decide who can reach the server: the switch for phones, and the key. */
public record AccessRoutes(PhoneAccess phone, ServerKey key) {
  /** There is a code for each network, and none unless phones are let in. */
  private record Access(List<Code> codes) {}

  private record Code(String address, List<String> squares) {}

  private record NewKey(String key) {}

  public void addTo(Routes routes) {
    routes
        .add("page/access", this::show)
        .add("page/access-phone", this::switchPhones)
        .add("page/access-key", this::changeKey);
  }

  private Reply show(Params params, Scope unused) {
    params.finish();
    return Reply.json(
        new Access(
            phone.addresses(key).stream()
                .map(address -> new Code(address, new QrPicture(address).rows()))
                .toList()));
  }

  private Reply switchPhones(Params params, Scope scope) {
    boolean on = params.flag("on");
    params.finishChange();
    // A phone that turned it off would lose its connection before it had the answer.
    if (!params.isAtLocalhost()) {
      throw new BadInputException("Turn this on or off on the computer that runs rackql.");
    }
    if (on) {
      phone.turnOn();
    } else {
      phone.turnOff();
    }
    return show(params, scope);
  }

  private Reply changeKey(Params params, Scope unused) {
    params.finishChange();
    return Reply.json(new NewKey(key.change()));
  }
}
