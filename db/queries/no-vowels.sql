-- Consonant dumps: words with no vowel, and no Y either.
select word, score
from words
where vowels = 0 and y = 0
order by length, word;
