package dev.rackql.page;

import dev.rackql.testing.Launch;
import dev.rackql.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.openqa.selenium.print.PageSize;
import org.openqa.selenium.print.PrintOptions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A sheet as a browser prints it: where each piece of text lands on the paper, in points. */
record Printed(int pages, double paperWidth, List<Text> texts) {
  private static final Pattern TEXT =
      Pattern.compile("xMin=\"(.+?)\" yMin=\"(.+?)\" xMax=\"(.+?)\" yMax=\"(.+?)\">(.*?)</word>");

  record Text(String text, int page, double left, double top, double right, double bottom) {}

  /** The PDF stays beside the sheet, for a person to look at. */
  static Printed of(Path sheet, PageSize paper, RemoteWebDriver browser) throws IOException {
    String reader = Shared.program("pdftotext").toString();
    browser.get(sheet.toUri().toString());
    var options = new PrintOptions();
    options.setPageSize(paper);
    Path pdf = Path.of(sheet + "-" + paper.getWidth() + ".pdf");
    Files.write(pdf, Base64.getDecoder().decode(browser.print(options).getContent()));
    String[] pages =
        Launch.of(List.of(reader, "-bbox", pdf.toString(), "-"), Map.of())
            .finish()
            .succeeded()
            .out()
            .split("<page ", -1);
    List<Text> texts = new ArrayList<>();
    for (int page = 1; page < pages.length; page++) {
      for (var found : TEXT.matcher(pages[page]).results().toList()) {
        texts.add(
            new Text(
                found.group(5),
                page,
                Double.parseDouble(found.group(1)),
                Double.parseDouble(found.group(2)),
                Double.parseDouble(found.group(3)),
                Double.parseDouble(found.group(4))));
      }
    }
    return new Printed(pages.length - 1, paper.getWidth() / 2.54 * 72, texts);
  }

  /** The runs of capitals, which are the words and the alphagrams. */
  List<Text> capitals() {
    return texts.stream().filter(each -> each.text.matches("·?[A-Z]{2,}·?")).toList();
  }

  /** How far across the paper the text of a page reaches, as a share of its width. */
  double reach(int page) {
    return texts.stream()
            .filter(each -> each.page == page && each.top > 100 && each.top < 600)
            .mapToDouble(Text::right)
            .max()
            .orElse(0)
        / paperWidth;
  }
}
