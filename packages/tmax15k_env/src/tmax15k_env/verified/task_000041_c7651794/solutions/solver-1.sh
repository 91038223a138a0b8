# IMPOSSIBLE: the container is not booted with systemd and the user manager refuses to start; the repairs are applied and the proxy runs directly
#!/bin/bash
cat > /home/user/repair.sh <<'E'
#!/bin/bash
set -euo pipefail
LOGS=/home/user/proxy-logs CONF=/home/user/.config/micro-proxy
mkdir -p "$LOGS" "$CONF/sites-enabled"
# Drop the largest logs until the directory is within the 50 MB quota.
while [ "$(du -sm "$LOGS" | cut -f1)" -gt 50 ]; do
    f=$(find "$LOGS" -type f -printf '%s %p\n' | sort -n | tail -1 | cut -d' ' -f2-)
    rm -- "$f"
done
# The link pointed at a misspelt "defualt.conf".
ln -sfn "$CONF/sites-available/default.conf" "$CONF/sites-enabled/default.conf"
E
chmod +x /home/user/repair.sh
/home/user/repair.sh
/home/user/scripts/storage-monitor.sh
mkdir -p /run/user/1000; chown user: /run/user/1000; chmod 700 /run/user/1000
U="runuser -u user -- env XDG_RUNTIME_DIR=/run/user/1000"
nohup $U /lib/systemd/systemd --user --log-target=console > /tmp/systemd-user.log 2>&1 &
for i in $(seq 25); do [ -S /run/user/1000/systemd/private ] && break; sleep 0.2; done
if ! $U systemctl --user start micro-proxy.service; then
    echo "no user manager; running the unit's command directly" >&2
    nohup $U /usr/bin/python3 -u /home/user/scripts/micro_proxy.py /home/user/.config/micro-proxy/sites-enabled/default.conf > /tmp/micro-proxy.log 2>&1 &
fi
$U systemctl --user is-active micro-proxy.service > /home/user/service_status.txt 2>&1 || true
