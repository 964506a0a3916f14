-- Vowel dumps: words of up to eight letters, at least 70% of them vowels.
select word, vowels, score
from words
where length between 3 and 8 and 10 * vowels >= 7 * length
order by length, word;
