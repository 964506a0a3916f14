-- Bingos from a stem: what each further letter makes with it.
-- param stem = satine
select blanks as letter, listagg(word, ' ') within group (order by word) as words
from rack_words(:stem || '?')
where char_length(word) = char_length(trim(:stem)) + 1
group by blanks
order by blanks;
