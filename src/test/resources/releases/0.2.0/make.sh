#!/bin/sh
# Writes the files beside it with the jar of release 0.2.0, which is the argument. A short list
# stands in for the bundled one, to keep the database small.
set -eu
jar=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
cd "$(mktemp -d)"
mkdir -p dev/rackql/wordlists
printf '%s\n' aa act acts at bat cat cats qi scat tab za >dev/rackql/wordlists/english.txt
printf '%s\n' 'A 12 1' 'C 4 3' 'CH 4 5' 'Ñ 4 8' '? 2 0' >club-tiles.txt
rackql() { LC_ALL=C.UTF-8 TZ=Europe/Madrid java -cp ".:$jar" dev.rackql.internal.cli.Main --db rackql "$@"; }

printf '%s\n' word,definition,frequency cha,tea,7 ña,, caca,, chacha,, |
  rackql lexicon import club - --tiles club-tiles.txt
rackql lexicon train club --games 20 --seed 1
rackql sql --write "create table to_learn as select 'qi' as word, 'life force' as note;
  create view short_words as select word from words where length = 2 order by word"

printf '%s\n' pass pass quit | rackql play game.gcg --level 5 --seed 1 >/dev/null
printf '%s\n' '>ann: ACEIQST 8G AT +4 4' '#note too cautious' '>bob: ABCISTZ G8 .TC +6 6' \
  '>bob: ABCISTZ -- -6 0' '>ann: CEIQSTU -QU +0 4' | rackql games import -
rackql games review --iterations 20 --seed 1
rackql games merge Ann ann

rackql study add --length 3- --deck long
rackql study add --length 2 --kind hooks --deck hooks
printf '%s\n' 'act good 2026-03-01T19:30' 'act again 2026-03-04T08:00' 'abt easy 2026-03-04T08:01' |
  rackql study answer -
rackql study export cardbox.db
rackql study reschedule --retention 0.85
rackql lexicon derive copy
rackql study import cardbox.db -l copy
rackql study move -l copy --to english
rackql lexicon delete copy
rackql lexicon use club

rackql sql "select leave_value('a?')" --format words >"$here/leave.txt"
mkdir -p "$here/tables"
for table in games turns seats missed_words nicknames cards answers cardboxes study_settings; do
  rackql sql "table $table" --format csv >"$here/tables/$table.csv"
done
cp game.gcg "$here"
gzip -9nc rackql.mv.db >"$here/rackql.mv.db.gz"
