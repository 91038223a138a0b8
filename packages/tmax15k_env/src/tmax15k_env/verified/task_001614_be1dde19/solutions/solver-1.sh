cd /home/user
cat > validate_subs.sh <<'E'
#!/bin/bash
[ -r "$1" ] || exit 2
status=0
hex='[0-9a-fA-F]'
while IFS= read -r line || [ -n "$line" ]; do
    [[ $line =~ ^[[:space:]]*$ ]] && continue
    # Once escaped backslashes and surrogate pairs are masked, any surrogate that is left is unpaired.
    if ! sed -E "s/\\\\\\\\/_/g; s/\\\\u[dD][89abAB]$hex{2}\\\\u[dD][c-fC-F]$hex{2}/_/g" <<< "$line" | grep -qE '\\u[dD][89a-fA-F]' &&
        jq -es 'length == 1 and (.[0] | type == "object" and (.text | type == "string")
            and (.seq | type == "number" and . > 0 and . == floor))' <<< "$line" >/dev/null 2>&1; then
        printf '%s\n' "$line"
    else
        status=1
    fi
done < "$1"
exit $status
E
cat > make_srt.sh <<'E'
#!/bin/bash
cd /home/user
video=/app/reference_ui.mp4
cuts=$(ffmpeg -nostdin -i $video -vf "select='gt(scene,0.3)',showinfo" -f null - 2>&1 | grep -oP 'pts_time:\K[0-9.]+')
end=$(ffprobe -v error -show_entries format=duration -of csv=p=0 $video)
./validate_subs.sh raw_translations.jsonl | jq -rs --argjson t "$(echo 0 $cuts $end | jq -s .)" '
  def pad(n): ("000" + (floor | tostring))[-n:];
  def stamp: (. * 1000 + 0.5 | floor) | "\(. / 3600000 | pad(2)):\(. % 3600000 / 60000 | pad(2)):\(. % 60000 / 1000 | pad(2)),\(. % 1000 | pad(3))";
  sort_by(.seq)[:($t | length) - 1] | to_entries[] | .key as $i
  | "\($i + 1)\n\($t[$i] | stamp) --> \([$t[$i + 1], $t[$i] + 5] | min | stamp)\n\(.value.text)\n"' > final_subtitles.srt
E
chmod +x *.sh; ./make_srt.sh; cat final_subtitles.srt
