-- The largest anagram families.
select alphagram, anagrams, listagg(word, ' ') within group (order by word) as words
from words
where anagrams > 1
group by alphagram, anagrams
order by anagrams desc, alphagram
limit 25;
