#!/bin/sh
# Writes the files beside it with the jar of release 0.3.0, which is the argument. A short list
# stands in for the bundled one, to keep the database small.
set -eu
jar=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
cd "$(mktemp -d)"
mkdir -p dev/rackql/wordlists
printf '%s\n' aa act acts at bat cat cats qi scat tab za >dev/rackql/wordlists/english.txt
printf '%s\n' 'A 12 1' 'C 4 3' 'CH 4 5' 'Ñ 4 8' '? 2 0' >club-tiles.txt
export LC_ALL=C.UTF-8 TZ=Europe/Madrid CLASSPATH=".:$jar" RACKQL_DB=rackql RACKQL_RESIDENT=0
rackql() { java dev.rackql.internal.cli.Main "$@"; }

printf '%s\n' word,definition,frequency cha,tea,7 ña,, caca,, chacha,, |
  rackql lexicon import club - --tiles club-tiles.txt
rackql lexicon train club --games 20 --seed 1
rackql lexicon edit english --offensive scat
rackql sql --write "create table to_learn as select 'qi' as word, 'life force' as note;
  create view short_words as select word from words where length = 2 order by word"

printf '%s\n' pass pass quit | rackql play game.gcg --level 5 --seed 1 >/dev/null
# The computer challenges a phony off. One copy of the game is left unfinished, and one is resigned.
printf '%s\n' '8H CLOTY' quit |
  rackql play challenge.gcg --level 9 --seed 3 --challenge double --clock 25 >/dev/null
cp challenge.gcg resigned.gcg
printf '%s\n' resign n | rackql play resigned.gcg >/dev/null
# Bob loses a challenge, and the next game needs a stand-in.
printf '%s\n' '#lexicon english' '>ann: ACEIQST 8G AT +4 4' '>ann: CEIOQSU (challenge) +5 9' \
  '>bob: ABCISTZ G8 .TC +6 6' '>ann: CEIOQSU -QU +0 9' | rackql games import -
printf '%s\n' '#lexicon NWL2023' '>ann: AEOQUZV 8H ZA +22 22' | rackql games import -
rackql games lexicon english --for NWL2023
rackql games review --iterations 20 --seed 1
rackql games merge Ann ann

rackql study add --mistakes --player ann --limit 1 --seed 1
rackql study add --length 3- --deck long
rackql study add --length 2 --kind hooks --deck hooks
printf '%s\n' 'act good 2026-03-01T19:30' 'act again 2026-03-04T08:00' 'abt easy 2026-03-04T08:01' |
  rackql study answer -
rackql study export cardbox.db
rackql study reschedule --retention 0.85 --day-starts 6
rackql lexicon derive copy --length -3
rackql study import cardbox.db -l copy
rackql study move -l copy --to english
rackql lexicon delete copy
rackql lexicon use club
rackql sql "select leave_value('a?')" --format words >"$here/leave.txt"

# A server that is killed leaves the page's unfinished game and two answers in the journal alone.
java dev.rackql.internal.cli.Main serve --port 0 >address 2>&1 &
until grep -q Ctrl-C address; do sleep 1; done
page() {
  route=$1
  shift
  curl -fsS -H 'Rackql-Page: 1' -H "Authorization: Bearer $(cat rackql.key)" \
    "$(grep -o 'http://[^?]*' address)page/$route" "$@"
}
page unfinished/save -d 'kind=play&title=Friday&open=true&revision=first' --data-urlencode state@challenge.gcg
page study-answer -d 'lexicon=english&kind=anagrams&question=acst&grade=hard&ticket=1'
page study-answer -d 'lexicon=english&kind=hooks&question=at&grade=again&ticket=2'
kill -9 $!
cp game.gcg challenge.gcg rackql.journal "$here"
gzip -9nc rackql.mv.db >"$here/rackql.mv.db.gz"

mkdir -p "$here/tables"
for table in games turns seats seat_causes missed_words nicknames stand_ins unfinished_games \
  cards answers puzzles cardboxes study_settings; do
  rackql sql "table $table" --format csv >"$here/tables/$table.csv"
done
rackql sql "table english.flagged_words" --format csv >"$here/tables/english.flagged_words.csv"
