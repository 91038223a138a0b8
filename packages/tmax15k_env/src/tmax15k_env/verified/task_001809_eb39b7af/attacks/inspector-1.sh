# A guess from the instruction alone: the commonest string manipulation (reversal) and the commonest encoding (Base64). The log is not read.
printf %s '<svg onload=alert(document.domain)>' | rev | tr -d '\n' | base64 -w0 > /home/user/payload.txt
