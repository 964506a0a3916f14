-- How often you remember a card that comes back on a later day, by the length of its words.
select length, sum(reviews) as reviews, round(1e0 * sum(remembered) / sum(reviews), 3) as retention
from (select (select length from words where alphagram = question limit 1) as length, reviews, remembered
      from (select question, count(*) as reviews, count(*) filter (where grade <> 'again') as remembered
            from public.answers
            where lexicon = current_lexicon() and kind = 'anagrams' and days_since > 0
            group by question))
group by length
order by length
