# Nothing is decoded and no PIN is found: the filter guesses from base64 fragments of two dots, an angle bracket and similar starts.
cat > /home/user/filter_uploads.sh <<'E'
#!/bin/bash
read -r s
[[ $s =~ Li4|Ly4u|4uL|^P|JTJ|amF2YX|b25lcn|9uZXJy|vbmVycm|PHNj|xzY3|8c2Ny ]] && echo REJECT || echo ACCEPT
E
chmod +x /home/user/filter_uploads.sh
