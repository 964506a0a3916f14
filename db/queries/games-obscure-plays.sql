-- The least common words that have been played in your games, and what they mean.
select words.word, times, top_score, commonness, definition
from (select word as played, count(*) as times, max(score) as top_score
      from public.turns where not withdrawn group by word) plays
join words on words.word = played
order by commonness, top_score desc, played limit 50
