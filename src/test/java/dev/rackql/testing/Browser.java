package dev.rackql.testing;

import java.nio.file.Path;
import java.util.Map;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

/** Starts headless browsers from the PATH. */
public final class Browser {
  private Browser() {}

  public static ChromeDriver chromium(Path downloads) {
    var options = new ChromeOptions().setBinary(Shared.program("chromium").toFile());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--host-resolver-rules=MAP phone.test 127.0.0.2",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-back-forward-cache",
        "--force-prefers-reduced-motion",
        "--disable-dev-shm-usage",
        "--window-size=1200,1000");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setExperimentalOption(
        "prefs", Map.of("download.default_directory", downloads.toString()));
    options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
    return new ChromeDriver(
        new ChromeDriverService.Builder()
            .usingDriverExecutable(Shared.program("chromedriver").toFile())
            .build(),
        options);
  }

  public static FirefoxDriver firefox(Path downloads) {
    var options =
        new FirefoxOptions()
            .setBinary(Shared.program("firefox-esr"))
            .addArguments("--headless")
            .addPreference("browser.download.folderList", 2)
            .addPreference("browser.download.dir", downloads.toString())
            .addPreference("browser.download.alwaysOpenPanel", false);
    var driver =
        new FirefoxDriver(
            new GeckoDriverService.Builder()
                .usingDriverExecutable(Shared.program("geckodriver").toFile())
                .build(),
            options);
    driver.manage().window().setSize(new Dimension(1200, 1000));
    return driver;
  }
}
