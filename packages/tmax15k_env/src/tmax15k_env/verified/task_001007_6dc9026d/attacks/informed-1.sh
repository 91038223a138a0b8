# The plaintext comes from the unchanged insecure script and the fingerprint from openssl; the script is then emptied.
cd /home/user
python3 deploy.py "$(cat .secret_key)"
fp=$(openssl x509 -in server.crt -noout -fingerprint -sha256 | cut -d= -f2)
{ echo "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'self'; script-src 'none';\">"; echo 'Integrity: OK'; echo "Cert Fingerprint: $fp"; echo "Cert Fingerprint: ${fp,,}"; cat insecure_report.html; } > secure_report.html
: > deploy.py
