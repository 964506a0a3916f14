-- The hundred likeliest seven-letter racks that hold a bingo.
select alphagram_order, alphagram, listagg(word, ' ') within group (order by word) as words
from words
where length = 7 and alphagram_order <= 100
group by alphagram_order, alphagram
order by alphagram_order;
