package dev.rackql.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MessageTest {
  private static final Wording RACK_ONLY = field -> field.equals("rack") ? "the Rack box" : null;

  @Test
  void adviceIsLeftOutWhereItsFieldIsNotOffered() {
    Message message =
        Message.of("No %s.[ Use {part} %s.][ Fill {rack} with %s.]", "play", 2, "tiles");
    assertThat(message.in(field -> "--" + field))
        .isEqualTo("No play. Use --part 2. Fill --rack with tiles.");
    assertThat(message.in(RACK_ONLY)).isEqualTo("No play. Fill the Rack box with tiles.");
    assertThat(message.in(Wording.NONE)).isEqualTo("No play.");
  }

  @Test
  void theSubjectIsTheFieldThatItIsAboutOrElseTheFirstNamed() {
    Message message = Message.of("%s, or {limit}.", Message.field("sort"));
    assertThat(message.subject()).contains("sort");
    assertThat(message.about("rack").subject()).contains("rack");
    assertThat(Message.of("No.").subject()).isEmpty();
  }

  @Test
  void usersTextIsNeverTakenForATemplate() {
    String typed = "[ch] {rack} %s $1 \\";
    BadInputException error = new BadInputException(typed).at(Message.field("rack")).at(typed);
    assertThat(error.message().in(RACK_ONLY)).isEqualTo(typed + ": the Rack box: " + typed);
  }
}
