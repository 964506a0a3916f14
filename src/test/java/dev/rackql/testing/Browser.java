package dev.rackql.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.openqa.selenium.By;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Headless Chromium from the PATH. */
public record Browser(ChromeDriver driver) implements AutoCloseable {
  public static Browser start(Path downloads) {
    var options = new ChromeOptions().setBinary(Shared.program("chromium").toFile());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage",
        "--window-size=1200,1000");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setExperimentalOption(
        "prefs", Map.of("download.default_directory", downloads.toString()));
    options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
    return new Browser(
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(Shared.program("chromedriver").toFile())
                .build(),
            options));
  }

  public void await(String what, BooleanSupplier done) {
    for (int tries = 0; tries < 1200; tries++) {
      try {
        if (done.getAsBoolean()) {
          return;
        }
      } catch (StaleElementReferenceException redrawn) {
        // The page drew it again meanwhile.
      }
      LockSupport.parkNanos(25_000_000);
    }
    throw new AssertionError(
        "The page never showed " + what + ": " + driver.findElement(By.tagName("main")).getText());
  }

  public List<WebElement> all(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  /** Waits until it is there to be used. */
  public WebElement one(String selector) {
    await(
        selector,
        () ->
            all(selector).stream()
                .limit(1)
                .anyMatch(element -> element.isDisplayed() && element.isEnabled()));
    return all(selector).get(0);
  }

  public String awaitText(String selector, String regex) {
    await(
        regex + " in " + selector,
        () ->
            all(selector).stream()
                .limit(1)
                .anyMatch(element -> Pattern.compile(regex).matcher(element.getText()).find()));
    return one(selector).getText();
  }

  /**
   * What scripts and the security policy have complained of. Refused requests are the page's to
   * show.
   */
  public List<String> errors() {
    return driver.manage().logs().get("browser").getAll().stream()
        .map(Object::toString)
        .filter(line -> !line.contains("status of 400"))
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }
}
