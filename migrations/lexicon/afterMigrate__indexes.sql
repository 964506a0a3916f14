-- A load drops these first: sorting the rows once is faster than indexing them one by one.
create unique index if not exists words_by_word on words (word);
create index if not exists words_by_alphagram on words (alphagram);
