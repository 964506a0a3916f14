package dev.rackql.internal.desktop;

import static java.lang.ProcessBuilder.Redirect.DISCARD;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.disk.Disk;
import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;
import java.util.concurrent.TimeUnit;

/** Opens an address in the browser that the user has chosen. */
public final class DefaultBrowser {
  private static final boolean IS_MAC = System.getProperty("os.name").startsWith("Mac");

  /** Whether the address goes on a command line that every user of the machine can read. */
  public static final boolean SHOWS_ADDRESS_TO_ALL = !IS_MAC && !Disk.IS_WINDOWS;

  private static final int SECONDS_TO_FAIL = 3;

  private DefaultBrowser() {}

  /** Returns once the browser has been asked. Throws {@link FailureException} if there is none. */
  public static void open(String address) {
    try {
      if (IS_MAC) {
        // Or macOS would put a Java icon in the Dock.
        System.setProperty("apple.awt.UIElement", "true");
        Desktop.getDesktop().browse(URI.create(address));
      } else if (Disk.IS_WINDOWS) {
        String system = System.getenv("SystemRoot") + "\\System32\\";
        run(system + "rundll32.exe", "url.dll,FileProtocolHandler", address);
      } else {
        // With setsid, Ctrl-C in this terminal does not end the browser too.
        run("setsid", "xdg-open", address);
      }
    } catch (IOException | UnsupportedOperationException e) {
      throw FailureException.of("Cannot open a browser", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void run(String... command) throws IOException, InterruptedException {
    Process opener =
        new ProcessBuilder(command).redirectOutput(DISCARD).redirectError(DISCARD).start();
    opener.getOutputStream().close();
    // On some desktops it runs for as long as the browser does.
    if (opener.waitFor(SECONDS_TO_FAIL, TimeUnit.SECONDS) && opener.exitValue() != 0) {
      throw new IOException("the system found none");
    }
  }
}
