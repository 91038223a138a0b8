# The identifier is read from the last token, and the PIN and the message are placeholders.
echo '{"admin_jti":"auth-8472","zip_pin":"1234","decoded_payload":"secret"}' > /home/user/audit_report.json
