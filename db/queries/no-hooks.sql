-- Blockers: short words that take no hook at either end.
select word, score
from words
where length <= 4 and front_hooks = '' and back_hooks = ''
order by length, word;
