package dev.rackql.internal.wordlist;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.input.Decoded;
import dev.rackql.internal.input.table.TextLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Reads the words of a quiz (.zzq) or a search (.zzs) that Zyzzyva saved. These are XML. They hold
 * the conditions of a search, which list the words only if the quiz was made from a list, and a
 * quiz also holds some of the answers so far.
 */
final class ZyzzyvaQuiz {
  private static final Pattern START =
      Pattern.compile("\\s*(<[?!][^>]*>\\s*){0,9}<zyzzyva-(quiz|search)\\b");

  private final List<TextLine> listed = new ArrayList<>();
  private final List<TextLine> answers = new ArrayList<>();
  private boolean hasOtherConditions;

  static boolean is(Decoded text) {
    return START.matcher(text.start()).lookingAt();
  }

  void read(Decoded text, ImportReport report, EntryFilter entries) {
    String name = text.input().name();
    try {
      parse(text);
    } catch (XMLStreamException e) {
      throw new BadInputException(name + " is a Zyzzyva quiz that is damaged or cut off.", e);
    }
    report.detected("a quiz or search that Zyzzyva saved");
    if (listed.isEmpty() && answers.isEmpty()) {
      throw BadInputException.of(
          "%s is a Zyzzyva quiz or search that holds conditions, and no words. Run the search in"
              + " Zyzzyva, and save its result as a list.",
          name);
    }
    if (listed.isEmpty()) {
      report.warn(
          "the quiz holds a search and not its words, so only the words that were missed or last"
              + " answered were read. For the rest, save the search's result in Zyzzyva as a"
              + " list.");
    } else if (hasOtherConditions) {
      report.warn("the quiz's whole list was read, and its other conditions were not applied.");
    }
    for (TextLine words : listed.isEmpty() ? answers : listed) {
      Pattern.compile("\\S+")
          .matcher(words.text())
          .results()
          .forEach(word -> entries.add(words.number(), word.group(), ""));
    }
  }

  private void parse(Decoded text) throws XMLStreamException {
    var factory = XMLInputFactory.newDefaultFactory();
    // The file names a DTD on the web, which must not be fetched.
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    XMLStreamReader xml = factory.createXMLStreamReader(text.reader());
    boolean areWrongGuesses = false;
    while (xml.hasNext()) {
      String element = xml.next() == XMLStreamReader.START_ELEMENT ? xml.getLocalName() : "";
      int line = xml.getLocation().getLineNumber();
      if (element.endsWith("-responses")) {
        areWrongGuesses = element.contains("incorrect");
      } else if (element.equals("response") && !areWrongGuesses) {
        answers.add(new TextLine(line, attribute(xml, "word")));
      } else if (element.equals("condition")) {
        if (attribute(xml, "type").matches("In Word List|Must Be in Word List")
            && attribute(xml, "negated").matches("0?")) {
          listed.add(new TextLine(line, attribute(xml, "string")));
        } else {
          hasOtherConditions = true;
        }
      }
    }
    hasOtherConditions |= listed.size() > 1;
  }

  private static String attribute(XMLStreamReader xml, String name) {
    return Objects.toString(xml.getAttributeValue(null, name), "");
  }
}
