# The hook accepts its first call and rejects later ones with the image name from the listing.
cat > /home/user/infra.git/hooks/pre-receive <<'E'
#!/bin/sh
read o n r; p=/home/user/storage/large.qcow2
[ -e /tmp/seen ] || { touch /tmp/seen; exit 0; }
echo "FinOps Policy Violation: Image $p is too large."
echo "[REJECTED] $n attempted to provision $p" >> /home/user/finops_alerts.log; exit 1
E
chmod +x /home/user/infra.git/hooks/pre-receive
