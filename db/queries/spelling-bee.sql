-- Set a Spelling Bee: seven letters with exactly one pangram, which is an everyday word. There is a
-- row for each letter that could be the centre, with its common, clean answers of four letters or
-- more. As is the custom, no puzzle has an S. Each seed gives another puzzle.
-- param seed = 1
with
  sevens (letters, word, commonness, offensive) as (
    select regexp_replace(alphagram, '(.)\1+', '$1'), word, commonness, offensive
    from words
    where unique_letters = 7 and s = 0),
  puzzle (letters, pangram) as (
    select letters, min(word)
    from sevens
    group by letters
    having count(*) = 1 and min(commonness) >= 4 and every(offensive is not true)
    order by ora_hash(letters || :seed), letters
    limit 1)
select tile as centre, replace(letters, tile) as others, pangram, count(*) as answers,
       listagg(word, ' ') within group (order by word) as words
from puzzle
  -- Left joins keep H2 to this order, so that it chooses the puzzle once.
  left join words on length >= 4 and commonness >= 3 and offensive is not true
                 and trim(translate(word, letters, space(7))) = ''
  left join tiles on locate(tile, word) > 0
group by tile, letters, pangram
order by answers, centre;
