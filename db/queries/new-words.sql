-- New words: those of the chosen lexicon (-l NAME) that the bundled one lacks.
-- Put any other lexicon's name in place of english.
select word, score, definition
from words as ours
where not exists (select 1 from english.words as theirs where theirs.word = ours.word)
order by length, word;
