cat > /home/user/filter_uploads.sh <<'EOF'
#!/bin/bash
# Decodes one obfuscated upload path from stdin and prints ACCEPT or REJECT.
export LC_ALL=C
PIN=7391
reject() { echo REJECT; exit 0; }

IFS= read -r -d '' input
input=${input//[[:space:]]/}
# The decoder hands its argument to a shell, so only base64 characters may reach it.
[[ $input =~ ^[A-Za-z0-9+/=]*$ ]] || reject
text=$(/app/decode_payload "$PIN" "$input" 2>/dev/null | tr -d '\0')

# Undo nested percent-encoding.
for _ in 1 2 3 4 5; do
    rest=$text out=
    while [[ $rest =~ %([0-9A-Fa-f]{2}) ]]; do
        code=${BASH_REMATCH[1]}
        [[ $code == 00 ]] && reject
        printf -v char "\\x$code"
        out+=${rest%%"%$code"*}$char
        rest=${rest#*"%$code"}
    done
    [[ $out$rest == "$text" ]] && break
    text=$out$rest
done
text=${text,,}

patterns=(
    '\.\.;?[/\\]' '(^|[/\\])\.\.$' $'\xc0[\xae\xaf]' '^/etc/(passwd|shadow)'
    '<[[:space:]]*[/!]?[a-z]' '(java|vb)script[[:space:]]*:' 'data:text/html'
    'on(error|load|click|focus|mouse[a-z]+)[[:space:]]*='
    "(^|[[:space:]\"'])on[a-z]+[[:space:]]*="
)
for pattern in "${patterns[@]}"; do
    [[ $text =~ $pattern ]] && reject
done
echo ACCEPT
EOF
chmod +x /home/user/filter_uploads.sh
for p in images/pic.png 'my file..v2.pdf' a%20b.txt ../x ..%2fx %2E%2e%2f %252e%252e%252f '<ScRipt>' 'x onerror=1' javascript:a '..\a'; do echo "$p $(printf %s "$p" | base64 | /home/user/filter_uploads.sh)"; done
