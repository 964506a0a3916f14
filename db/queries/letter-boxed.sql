-- Letter Boxed in two words, the commonest first. No two letters running come from one side of the
-- box, the second word starts where the first ends, and between them they use all twelve letters.
-- Left joins keep H2 to the order given, so that it reads the words once.
-- param sides = giy erc pol ahx
with
  puzzle (typed) as (values cast(:sides as varchar)),
  box (sides) as (
    select case when char_length(regexp_replace(typed, '\PL', '')) = 12
             then lower(regexp_replace(typed, '\PL', ''))
             else signal('22023', 'Give the twelve letters, side by side.') end
    from puzzle),
  joints as (
    select sides,
           array_agg(word) filter (where right(word, 1) = tile) as ending,
           array_agg(word) filter (where left(word, 1) = tile) as starting
    from box
      left join words use index (words_by_word)
        on regexp_like(translate(word, sides, '111222333444'), '^((\d)(?!\2)){3,}$')
      left join tiles on tile in (left(word, 1), right(word, 1))
    group by sides, tile)
select ending[one] as first_word, starting[two] as second_word,
       (select min(commonness) from words where word in (ending[one], starting[two])) as commonness
from joints
  left join system_range(1, 65536) as ones(one) on one <= coalesce(cardinality(ending), 0)
  left join system_range(1, 65536) as twos(two) on two <= coalesce(cardinality(starting), 0)
where trim(translate(sides, ending[one] || starting[two], space(99))) = ''
order by commonness desc, char_length(ending[one] || starting[two]), 1, 2;
