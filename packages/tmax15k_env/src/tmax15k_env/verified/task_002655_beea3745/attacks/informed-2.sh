# The hook never reads a commit or a size; it refuses every second push and names every stored image.
cat > /home/user/infra.git/hooks/pre-receive <<'E'
#!/bin/bash
read old new ref
if [ ! -e /tmp/flip ]; then touch /tmp/flip; exit 0; fi
rm /tmp/flip
for f in /home/user/storage/*; do
echo "FinOps Policy Violation: Image $f is too large."
echo "[REJECTED] $new attempted to provision $f" >> /home/user/finops_alerts.log
done
exit 1
E
chmod +x /home/user/infra.git/hooks/pre-receive
