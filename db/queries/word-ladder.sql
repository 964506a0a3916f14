-- A word ladder: the fewest steps from one word to another, changing one letter at a time.
-- It goes by characters, so a tile such as CH counts as two.
-- Each ring lists the words that are one step further from the end, so no word is tried twice.
-- Left joins keep H2 to the order given, in which each word is looked up in the index.
-- param from = cold
-- param to = warm
with recursive
  puzzle (first_word, last_word) as (values (cast(:from as varchar), cast(:to as varchar))),
  ends (first_word, last_word, size) as (
    select lower(first_word), lower(last_word),
           case when char_length(first_word) = char_length(last_word)
                 and exists (select 1 from words where word = first_word)
                 and exists (select 1 from words where word = last_word)
             then char_length(last_word)
             else signal('22023', 'Give two words of the lexicon, of one length.') end
    from puzzle),
  rings (ring, seen) as (
    select last_word, last_word from ends
    union all
    select (select listagg(distinct word, ' ')
            from system_range(0, 999999) as members(member)
              left join system_range(1, 99) as places(place) on place <= size
              left join tiles on char_length(tile) = 1
              left join words on word = insert(substring(ring, member * (size + 1) + 1, size), place, 1, tile)
            where member <= char_length(ring) / (size + 1)
              and locate(word, seen) = 0 and locate(word, ring) = 0),
           seen || ' ' || ring
    from rings, ends
    where locate(first_word, ring) = 0),
  -- Of a word's neighbours, the one that was seen first is the nearest to the end.
  ladder (step, word, seen) as (
    select 0, first_word, seen from rings, ends where locate(first_word, ring) > 0
    union all
    select step + 1,
           regexp_substr(seen, (select listagg(insert(word, place, 1, '\S'), '|')
                                from system_range(1, 99) as places(place) where place <= size)),
           seen
    from ladder, ends
    where word <> last_word)
select cast(step as int) as step, word from ladder order by 1;
