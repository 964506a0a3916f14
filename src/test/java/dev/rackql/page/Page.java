package dev.rackql.page;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The page as a person meets it. Every press is the browser's own event, and never a script's. */
record Page(RemoteWebDriver driver, String url, String key) {
  /** By way of another document, or a change of hash alone would load nothing. */
  void open(String path) {
    leave();
    driver.get(url + path);
  }

  /** To the same site, so that the browser keeps its process. */
  private void leave() {
    if (!(url + "icon.svg").equals(driver.getCurrentUrl())) {
      driver.get(url + "icon.svg");
    }
  }

  void reload() {
    driver.navigate().refresh();
  }

  Object script(String code, Object... arguments) {
    return driver.executeScript(code, arguments);
  }

  /** As {@link #forget}, and the database has no unfinished game either. */
  void store(String... entries) {
    forget(entries);
    script(
        """
        const headers = { Authorization: `Bearer ${arguments[0]}`, "Rackql-Page": "1" };
        const ask = async (path) => (await fetch(`/page/unfinished${path}`, { headers })).json();
        return Promise.all(["play", "board"].map(async (kind) => {
          for (const { revision } of (await ask(`?kind=${kind}`)).games) {
            await ask(`/save?kind=${kind}&title=&state=&revision=${revision}&revision=${revision}-end`);
          }
        }));
        """,
        key);
  }

  /** The titles of the database's unfinished games. */
  List<?> unfinished(String kind) {
    return (List<?>)
        script(
            """
            return fetch(`/page/unfinished?kind=${arguments[0]}`, { headers: { Authorization: `Bearer ${arguments[1]}` } })
              .then((reply) => reply.json()).then(({ games }) => games.map(({ title }) => title));
            """,
            kind,
            key);
  }

  /** All that the browser has stored, for {@link #forget} to put back. */
  String[] everythingStored() {
    String code =
        "return Object.entries(localStorage).flatMap(([name, text]) => [name.slice(7), text])";
    return ((List<?>) script(code)).stream().map(String::valueOf).toArray(String[]::new);
  }

  /** Leaves just these and the key in the browser's storage. Names and values take turns. */
  void forget(String... entries) {
    leave();
    script("localStorage.clear(); localStorage.setItem('rackql.key', arguments[0])", key);
    for (int i = 0; i < entries.length; i += 2) {
      script("localStorage.setItem(...arguments)", "rackql." + entries[i], entries[i + 1]);
    }
  }

  String stored(String name) {
    return (String) script("return localStorage.getItem(arguments[0])", "rackql." + name);
  }

  void await(String what, BooleanSupplier done) {
    for (int tries = 0; tries < 750; tries++) {
      try {
        if (done.getAsBoolean()) {
          return;
        }
      } catch (StaleElementReferenceException redrawn) {
        // The page drew it again meanwhile.
      }
      LockSupport.parkNanos(40_000_000);
    }
    String seen = all("body").get(0).getText().replaceAll("\\s+", " ");
    throw new AssertionError("The page never showed " + what + ": " + seen);
  }

  List<WebElement> all(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  /** Waits until it is there to be used. */
  WebElement one(String selector) {
    String usable =
        "const it = document.querySelector(arguments[0]);"
            + " return it?.checkVisibility() && !it.disabled ? it : null";
    var found = new WebElement[1];
    await(selector, () -> (found[0] = (WebElement) script(usable, selector)) != null);
    return requireNonNull(found[0]);
  }

  /** A box's value, or else the text as it is drawn, with each run of white space one space. */
  String text(String selector) {
    return (String)
        script(
            "const it = document.querySelector(arguments[0]);"
                + " const text = it?.matches('input, select, textarea') ? it.value : it?.innerText;"
                + " return (text ?? '').replace(/\\s+/g, ' ').trim()",
            selector);
  }

  String awaitText(String selector, String regex) {
    await(regex + " in " + selector, () -> Pattern.compile(regex).matcher(text(selector)).find());
    return text(selector);
  }

  void awaitCount(String selector, int count) {
    await(count + " of " + selector, () -> all(selector).size() == count);
  }

  /** Whether the whole of it is on the screen, with nothing over it. */
  boolean isInSight(String selector) {
    return (Boolean)
        script(
            """
            const it = arguments[0], { left, right, top, bottom } = it.getBoundingClientRect();
            const [x, y] = [(left + right) / 2, (top + bottom) / 2];
            return [[left + 1, y], [right - 1, y], [x, top + 1], [x, bottom - 1]]
              .every((point) => it.contains(document.elementFromPoint(...point)));
            """,
            one(selector));
  }

  void click(String selector) {
    one(selector).click();
  }

  /** Scrolls to it first, as a person would. */
  private WebElement reach(String selector) {
    WebElement element = one(selector);
    script("arguments[0].scrollIntoView({ block: 'nearest' })", element);
    return element;
  }

  private Actions mouse() {
    return new Actions(driver, Duration.ZERO);
  }

  private Actions finger() {
    return mouse().setActivePointer(PointerInput.Kind.TOUCH, "finger");
  }

  /** Slowly enough for the server to have answered the first click. */
  void doubleClick(String selector) {
    mouse().click(reach(selector)).pause(200).click().perform();
  }

  /** So quickly that the browser counts them as one double or triple click. */
  void press(String selector, int times) {
    Actions hand = mouse().moveToElement(reach(selector));
    for (int i = 0; i < times; i++) {
      hand.click();
    }
    hand.perform();
  }

  void hover(String selector) {
    mouse().moveToElement(reach(selector)).perform();
  }

  void drag(String from, String to) {
    drag(mouse(), from, to);
  }

  void tap(String selector) {
    finger().click(reach(selector)).perform();
  }

  void swipe(String from, String to) {
    drag(finger(), from, to);
  }

  private void drag(Actions pointer, String from, String to) {
    pointer.clickAndHold(one(from)).moveByOffset(0, -20).moveToElement(one(to)).release().perform();
  }

  /** To wherever the focus is. A capital is typed with Shift. */
  void type(CharSequence... keys) {
    Actions hands = mouse();
    for (char key : String.join("", keys).toCharArray()) {
      if (Character.isUpperCase(key)) {
        hands.keyDown(Keys.SHIFT).sendKeys(String.valueOf(key)).keyUp(Keys.SHIFT);
      } else {
        hands.sendKeys(String.valueOf(key));
      }
    }
    hands.perform();
  }

  void control(CharSequence key) {
    mouse().keyDown(Keys.CONTROL).sendKeys(key).keyUp(Keys.CONTROL).perform();
  }

  /** Types over what a box holds. */
  void fill(String selector, String text) {
    click(selector);
    control("a");
    one(selector).sendKeys(text);
  }

  /** Opens the menu, and goes down it by key. A driver's click on an option is only a script. */
  void choose(String menu, String value) {
    List<String> values =
        all(menu + " option").stream().map(option -> option.getDomProperty("value")).toList();
    click(menu);
    type(Keys.HOME, Keys.DOWN.toString().repeat(values.indexOf(value)), Keys.ENTER);
  }

  /** Until {@link #mend}, a request with this in its form fails as if the server were gone. */
  void lose(String part) {
    script(
        """
        const [part, sound] = [arguments[0], (window.soundFetch ??= fetch)];
        window.fetch = (path, options) =>
          String(options.body).includes(part) ? Promise.reject(new Error()) : sound(path, options);
        """,
        part);
  }

  void mend() {
    script("window.fetch = soundFetch");
  }
}
