#!/bin/sh
# Writes the database beside it with the jar of release 0.2.0, which is the argument. It has a row of
# each kind that this release got wrong. A short list stands in for the bundled one.
set -eu
jar=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
cd "$(mktemp -d)"
mkdir -p dev/rackql/wordlists
printf '%s\n' aa act at cat fork koftgar nez qi za >dev/rackql/wordlists/english.txt
rackql() { LC_ALL=C.UTF-8 TZ=UTC java -cp ".:$jar" dev.rackql.internal.cli.Main --db rackql "$@"; }
store() { printf '%s\n' "$@" | rackql games import -; }

printf '%s\n' fork at | rackql lexicon import club -
rackql lexicon train club --model-only --board wwf --games 2 --seed 1
store '#lexicon NWL2023' '>silent: AFGKORT 8H FORK +22 22'
store '>stayed: ZENABCD 8G ZEN +24 24'
store '#lexicon english' '>relabelled: AFGKORT 8H FORK +22 22'
store '#lexicon CSW21' '>chosen: AFGKORT 8H FORK +22 22'
store '>early: ACTXYZQ 8G CAT +10 10'
store '>early: ACTXYZQ 8G CAT +10 10' '>player2: AEIOUNT - +0 0'
turns='>stuck: QZJXKVV - +0 0
>light: AEIOUNT - +0 0'
store "$turns" "$turns" "$turns" '>light: AEIOUNT (AEIOUNT) +-7 -7'
rackql games review --static
rackql games review 3 4 --static -l club
rackql study add --missed
rackql sql --write 'create view whole_turns as table turns; create view whole_seats as table seats;
  create view judges as select judged_with from turns join seats using (game, seat)'

rackql study add --length 2-3 --deck short
for _ in once twice; do
  printf '%s\n' 'aa good 2026-03-01T19:30' 'aa good 2026-03-05T19:30' | rackql study answer -
done
printf '%s\n' 'at good 2026-03-01T23:58' 'at good 2026-03-02T00:02' 'iq good 2962-01-01' | rackql study answer -
rackql study answer iq good
sqlite3 cardbox.db "create table questions (question, correct, incorrect, streak, last_correct,
  difficulty, cardbox, next_scheduled);
  insert into questions values ('ACT', 1, 0, 1, 1732708800, 0, 1, 1767268800), ('AZ', 0, 0, 0, 0, 0, 0, 1767268800)"
rackql study import cardbox.db
gzip -9nc rackql.mv.db >"$here/rackql.mv.db.gz"
