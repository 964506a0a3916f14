-- The cards that you miss most, with their words, and what you typed when you last missed each.
select c.question, listagg(w.word, ' ') within group (order by w.word) as words, c.wrong_answers, c.right_answers,
  (select typed from public.answers given
   where given.question = c.question and given.kind = c.kind and given.lexicon = c.lexicon and grade = 'again'
   order by answered_at desc limit 1) as last_typed
from (select * from public.cards
      where lexicon = current_lexicon() and kind = 'anagrams' and wrong_answers > 0
      order by wrong_answers desc, difficulty desc limit 50) c
left join words w on w.alphagram = c.question
group by c.question, c.kind, c.lexicon, c.wrong_answers, c.right_answers
order by c.wrong_answers desc, c.question
