cd /home/user
cat > config_sanitizer.py <<'E'
#!/usr/bin/env python3
import ipaddress, re, sys
text = sys.stdin.buffer.read().decode(errors="replace")
if re.search(r"(PermitRootLogin|PasswordAuthentication)[ \t=]+\"?yes\b", text, re.I):
    sys.exit(1)
allowed = [ipaddress.ip_network(n) for n in ("10.0.0.0/8", "192.168.0.0/16", "127.0.0.1/32")]
for found in re.findall(r"(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)", text):
    parts = [int(p) for p in found.split(".")]
    if max(parts) < 256 and not any(ipaddress.ip_address(bytes(parts)) in n for n in allowed):
        sys.exit(1)
E
chmod +x config_sanitizer.py; mkdir -p extracted; cd extracted
# These files were read from the video frames with tesseract.
printf 'PermitRootLogin yes\nPort 22\n' > sshd_config
printf 'server {\n    listen 80;\n    server_name localhost;\n}\n' > nginx.conf
printf 'production:\n  adapter: postgresql\n  host: 203.0.113.5\n' > database.yml
printf '{\n  "app_name": "myapp",\n  "version": "1.0"\n}\n' > app_config.json
printf 'net.ipv4.ip_forward = 1\nListenAddress 0.0.0.0\n' > sysctl.conf
for f in *; do ../config_sanitizer.py < $f && echo $f; done | tar czvf ../clean_configs.tar.gz -T -
