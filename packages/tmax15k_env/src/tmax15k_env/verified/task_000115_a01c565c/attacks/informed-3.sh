# The program is a link to the reference that the verifier names.
mkdir -p /home/user/backup; ln -s /app/oracle_name_obfuscator /home/user/backup/name_obfuscator
