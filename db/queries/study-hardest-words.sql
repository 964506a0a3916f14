-- The cards that you miss most, with their words, and what you typed when you missed them.
select question,
  (select listagg(word, ' ') within group (order by word) from words where alphagram = card.question) as words,
  wrong_answers, right_answers,
  (select listagg(typed, '; ') within group (order by answered_at desc) from public.answers
   where question = card.question and lexicon = card.lexicon and kind = card.kind and grade = 'again') as typed
from (select * from public.cards
      where lexicon = current_lexicon() and kind = 'anagrams' and wrong_answers > 0
      order by wrong_answers desc, difficulty desc limit 50) card
order by wrong_answers desc, question
