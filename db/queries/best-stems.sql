-- The best six-letter stems: those that most different letters turn into a seven.
-- Each seven-letter alphagram gives a stem for each letter that is left out.
select left(alphagram, place - 1) || substring(alphagram, place + 1) as stem,
       count(distinct alphagram) as letters,
       count(distinct word) as words
from words, system_range(1, 7) as places(place)
where length = 7 and char_length(alphagram) = 7
group by stem
order by letters desc, words desc, stem
limit 50;
