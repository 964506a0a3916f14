-- Q without U: words that get rid of the Q when no U comes.
select word, score, definition
from words
where q > 0 and u = 0
order by length, word;
