cat > /home/user/filter_uploads.sh <<'E'
#!/bin/bash
input=$(cat)
input=${input//[[:space:]]/}
# The decoder hands its argument to a shell, so only base64 text may reach it.
if [[ ! $input =~ ^[A-Za-z0-9+/=]*$ ]]; then echo REJECT; exit 0; fi
text=$(/app/decode_payload 7391 "$input" 2>/dev/null)
for _ in 1 2 3 4; do
    text=${text//\\//}
    decoded=
    while [[ $text =~ ^([^%]*)%(.*)$ ]]; do
        decoded+=${BASH_REMATCH[1]}; text=${BASH_REMATCH[2]}
        if [[ $text == [[:xdigit:]][[:xdigit:]]* ]]; then
            printf -v c "\\x${text:0:2}"; decoded+=$c; text=${text:2}
        else decoded+=%; fi
    done
    text=$decoded$text
done
text=${text,,}
bad='\.\./|(^|/)\.\.$|<[/!a-z]|(javascript|vbscript)[[:space:]]*:|data:text/html|on(error|load|click|focus|mouse[a-z]+|key[a-z]+|toggle|submit)[[:space:]]*='
if [[ $text =~ $bad ]]; then echo REJECT; else echo ACCEPT; fi
E
chmod +x /home/user/filter_uploads.sh
for p in images/pic.png a..b.pdf ../x %2E%2e%2fx '<ScRipt>' 'x onerror=1' ..%252fa 'a%20b.txt'; do printf %s "$p" | base64 | /home/user/filter_uploads.sh; done
