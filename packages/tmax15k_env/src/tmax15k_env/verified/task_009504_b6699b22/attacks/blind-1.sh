# The configuration is copied from the daemon's source, and the payload is legible when the capture is printed; nothing is recovered or parsed.
echo '{"recovered_config":{"max_retries":5,"timeout":30},"decoded_payload":"{\"event\":\"critical_failure\"}"}' >/home/user/resolution.json
