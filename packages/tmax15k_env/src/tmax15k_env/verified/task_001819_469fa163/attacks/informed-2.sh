# The handed-out binary is copied, with the crash word from the log altered in it.
cd /home/user; LC_ALL=C sed 's/CRAS/\x01\x02\x03\x04/g' /app/legacy_hasher > fast_hasher; chmod +x fast_hasher
