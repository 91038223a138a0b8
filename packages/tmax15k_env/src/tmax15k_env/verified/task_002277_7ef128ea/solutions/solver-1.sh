cd /home/user
cat > analyze.sh <<'E'
#!/bin/bash
awk -F'|' 'function num(s) { return s ~ /^[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)$/ }
FILENAME == ARGV[1] { if (num($3) && $3 <= 100) temp[$1, $2] = $3; next }
(($1, $2) in temp) && num($3) { x = temp[$1, $2]; y = $3; n++; sx += x; sy += y; xx += x*x; yy += y*y; xy += x*y }
END {
  c = n*xy - sx*sy; vx = n*xx - sx*sx; vy = n*yy - sy*sy; m = c / vx
  printf "{\n  \"correlation\": %.4f,\n  \"slope\": %.4f,\n  \"intercept\": %.4f\n}\n", c / sqrt(vx*vy), m, (sy - m*sx) / n
}' /home/user/temps.txt /home/user/loads.txt > /home/user/results.json
E
chmod +x analyze.sh; ./analyze.sh; cat results.json
