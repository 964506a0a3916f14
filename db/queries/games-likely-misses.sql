-- The likeliest words that a player has missed in games, and how their cards stand.
-- param player=you
select word, length, probability_order, times_missed, card.deck, card.due, card.right_answers, card.wrong_answers
from (select word as missed, count(*) as times_missed
      from public.seats join public.missed_words using (game, seat)
      where player = :player group by word) misses
join words on word = missed
left join public.cards card on card.question = alphagram and card.kind = 'anagrams' and card.lexicon = current_lexicon()
order by length, probability_order limit 50
