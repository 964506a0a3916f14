#!/bin/sh
# Writes rackql.mv.db.gz with the jar of release 0.1.0, which is the argument. A short list stands
# in for the bundled one, to keep the file small.
set -eu
jar=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
cd "$(mktemp -d)"
mkdir -p dev/rackql/wordlists
printf '%s\n' aa act acts ao at bat cat cats qi scat tab the za >dev/rackql/wordlists/english.txt
printf '%s\n' 'A 20 1 vowel' 'C 10 3' 'CH 5 5' 'Ñ 5 8' '? 2 0' >few.txt
rackql() { LC_ALL=C.UTF-8 java -cp ".:$jar" dev.rackql.internal.cli.Main --db rackql "$@"; }

rackql lexicon edit english --add ew --remove tab
printf '%s\n' word,definition,frequency "cat,a list's own,5" qi,,9 zzz,,1 |
  rackql lexicon import playability - --tiles wwf
printf '%s\n' word,frequency cha,70 ña, aa,3 caca,900 |
  rackql lexicon import commonness - --tiles few.txt
rackql lexicon train commonness --games 20 --seed 1
rackql sql --write - <"$here/user.sql"
rackql sql --write "create table before as select leave_value('a?') as worth" --lexicon commonness
rackql lexicon use playability
gzip -9nc rackql.mv.db >"$here/rackql.mv.db.gz"
