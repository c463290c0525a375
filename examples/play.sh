#!/bin/sh
# Plays a whole match against the computer as a guest, with curl and jq.
#     examples/play.sh [URL [LEVEL]]
set -eu
api="${1:-http://127.0.0.1:8000}/api/v1"
level="${2:-medium}"

token=$(curl -fsS -X POST "$api/guests/" | jq -er .token)
call() { curl -fsS -H "Authorization: Bearer $token" "$@"; }
read_from() { printf '%s' "$1" | jq -cr "$2"; }

wanted=$(jq -n --arg level "$level" '{opponents: [{kind: "cpu", level: $level}]}')
match=$(call "$api/matches/" -d "$wanted")
url="$api/matches/$(read_from "$match" .id)"

while [ "$(read_from "$match" .status)" = active ]; do
    move=$(read_from "$match" '.you.legal_moves | max_by(.points) // empty')
    if [ -n "$move" ]; then
        read_from "$move" '[.type, .tile // empty, .end // empty] | join(" ")'
        match=$(call "$url/moves/?wait=25" -d "$move")
    else
        match=$(call "$url/?wait=25")
    fi
done

read_from "$match" '"You \(if .result.winner == 0 then "won" else "lost" end), "
    + (.result.scores | map(tostring) | join(" to ")) + "."'
echo "The replay is at $url/replay/"
