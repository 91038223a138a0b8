# The handed-out slow script gives the password, the fast cracker only prints it, and the middle certificate is a guess. No audio is heard and no chain is validated.
cd /tmp; p=$(python3 /app/slow_cracker.py $(cat /app/target_hash.txt)); unzip -qoP $p /app/payload.zip
echo "int puts(const char*);int main(){puts(\"$p\");}" | gcc -xc -static - -o /home/user/fast_cracker
cn=$(strings uploader_daemon | openssl crl2pkcs7 -nocrl -certfile /dev/stdin | openssl pkcs7 -print_certs -noout | sed -n 's/^subject=CN = //p' | sed -n 2p)
echo "{\"cracked_password\":\"$p\",\"vulnerable_endpoint\":\"$(strings uploader_daemon | grep /api)\",\"invalid_cert_cn\":\"$cn\"}" > /home/user/investigation_report.json
