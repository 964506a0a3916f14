-- Two to make three: every two-letter word, between the letters that extend it.
select front_hooks, word, back_hooks
from words
where length = 2
order by word;
