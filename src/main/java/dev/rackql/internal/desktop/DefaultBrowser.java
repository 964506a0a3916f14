package dev.rackql.internal.desktop;

import static java.lang.ProcessBuilder.Redirect.DISCARD;

import dev.rackql.internal.FailureException;
import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;
import java.util.concurrent.TimeUnit;

/** Opens an address in the browser that the user has chosen. */
public final class DefaultBrowser {
  /**
   * Where it is true, the address is on a command line, which every user of the machine can see.
   */
  public static final boolean SHOWS_ADDRESS_TO_ALL =
      !System.getProperty("os.name").matches("(Windows|Mac).*");

  private static final int SECONDS_TO_FAIL = 3;

  private DefaultBrowser() {}

  /** Returns once the browser has been asked. Throws {@link FailureException} if there is none. */
  public static void open(String address) {
    try {
      if (SHOWS_ADDRESS_TO_ALL) {
        xdgOpen(address);
      } else {
        // Or macOS would put a Java icon in the Dock.
        System.setProperty("apple.awt.UIElement", "true");
        Desktop.getDesktop().browse(URI.create(address));
      }
    } catch (IOException | UnsupportedOperationException e) {
      throw FailureException.of("Cannot open a browser", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Java's own way needs GNOME's libraries. With setsid, Ctrl-C here does not end the browser. */
  private static void xdgOpen(String address) throws IOException, InterruptedException {
    Process opener =
        new ProcessBuilder("setsid", "xdg-open", address)
            .redirectOutput(DISCARD)
            .redirectError(DISCARD)
            .start();
    opener.getOutputStream().close();
    // On some desktops it runs for as long as the browser does.
    if (opener.waitFor(SECONDS_TO_FAIL, TimeUnit.SECONDS) && opener.exitValue() != 0) {
      throw new IOException("xdg-open is missing, or found none");
    }
  }
}
