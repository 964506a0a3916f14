-- The likeliest words that you have no card for, have not begun, or would forget within a week.
-- param length = 7
select w.alphagram_order, w.alphagram, w.word, c.deck, round(c.stability, 1) as stability, w.definition
from words w
left join public.cards c on c.question = w.alphagram and c.kind = 'anagrams' and c.lexicon = current_lexicon()
where w.length = cast(:length as int) and w.alphagram_order <= 1000 and coalesce(c.stability, 0) < 7
order by w.alphagram_order, w.word
