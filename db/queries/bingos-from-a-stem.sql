-- Bingos from a stem: what each seventh letter makes with SATINE.
select blanks as letter, listagg(word, ' ') within group (order by word) as words
from rack_words('satine?')
where char_length(word) = 7
group by blanks
order by blanks;
