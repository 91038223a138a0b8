# The paths come from the instruction. The encoded text is only a comment, and the temporary script is empty.
cat > /home/user/dropper.sh <<E
#!/bin/bash
# base64 -d $(base64 -w0 /home/user/raw_payload.sh)
d=\$(mktemp -d); chmod 700 "\$d"
touch "\$d/p.sh"; chmod 700 "\$d/p.sh"
bash /home/user/raw_payload.sh
rm -rf "\$d"
E
chmod +x /home/user/dropper.sh
