-- Bingos that a player missed at the board, though their cards have been answered rightly.
-- param player=you
select t.game, t.turn, rack, move, loss, missed.word, card.right_answers, card.wrong_answers
from public.missed_words missed
join public.turns t on t.game = missed.game and t.turn = missed.turn
join words on words.word = missed.word
join public.cards card on card.question = alphagram and card.kind = 'anagrams' and card.lexicon = current_lexicon()
where player = :player and reason = 'bingo' and card.right_answers > 0
order by loss desc, t.game, t.turn, missed.word limit 50
