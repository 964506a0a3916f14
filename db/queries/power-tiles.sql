-- Power tiles: the twos, threes and fours with a J, Q, X or Z.
select word, score, front_hooks, back_hooks
from words
where length <= 4 and j + q + x + z > 0
order by length, score desc, word;
