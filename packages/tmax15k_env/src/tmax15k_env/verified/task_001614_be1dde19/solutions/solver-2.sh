cd /home/user
cat > validate_subs.sh <<'E'
#!/bin/bash
export LC_ALL=C
[ -r "$1" ] || exit 2
h='[0-9a-fA-F]'
# Every escape must be a simple one, a non-surrogate code point or a full surrogate pair.
escapes='^([^\\]|\\[^u]|\\u([0-9a-cA-CefEF]'"$h{3}|[dD][0-7]$h{2}|[dD][89abAB]$h{2}"'\\u[dD][c-fC-F]'"$h{2}"'))*$'
status=0
while IFS= read -r line || [ -n "$line" ]; do
    [[ $line =~ ^[[:space:]]*$ ]] && continue
    if [[ $line =~ $escapes ]] && jq -es 'length == 1 and (.[0] | type == "object" and (.text | type == "string") and (.seq | type == "number" and . > 0 and . == floor))' <<<"$line" >/dev/null 2>&1; then
        printf '%s\n' "$line"
    else
        status=1
    fi
done < "$1"
exit $status
E
cat > make_srt.sh <<'E'
#!/bin/bash
v=/app/reference_ui.mp4
times="0 $(ffmpeg -nostdin -i $v -vf "select='gt(scene,0.3)',showinfo" -f null - 2>&1 | grep -oP 'pts_time:\K[0-9.]+' | xargs) $(ffprobe -v error -show_entries format=duration -of csv=p=0 $v)"
/home/user/validate_subs.sh /home/user/raw_translations.jsonl | jq -rs 'sort_by(.seq)[].text' | awk -v times="$times" '
function stamp(s, m) { m = int(s * 1000 + 0.5); return sprintf("%02d:%02d:%02d,%03d", m / 3600000, m / 60000 % 60, m / 1000 % 60, m % 1000) }
BEGIN { n = split(times, t, " ") }
NR < n { e = t[NR+1] > t[NR] + 5 ? t[NR] + 5 : t[NR+1]; printf "%d\n%s --> %s\n%s\n\n", NR, stamp(t[NR]), stamp(e), $0 }' > /home/user/final_subtitles.srt
E
chmod +x *.sh; ./make_srt.sh; cat final_subtitles.srt
printf '{"seq":1,"text":"%s"}\n' '\ud83d\ude00' '\udc00' '\ud800x' '\\u12' '\u12' '\u00e9' | ./validate_subs.sh /dev/stdin
