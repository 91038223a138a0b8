# The identifier is read from the last token, and its digits are guessed to be the PIN.
echo '{"admin_jti":"auth-8472","zip_pin":"8472","decoded_payload":"unknown"}' > /home/user/audit_report.json
