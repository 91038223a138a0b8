#!/bin/bash
set -e
# No speech recogniser is installed; the keyword is in auth_service.sh and the evil corpus.
cat > /home/user/detect.sh <<'E'
#!/bin/bash
# The backdoor fires on three FAILED_LOGINs plus a payload holding the keyword.
# The keyword is flagged wherever it occurs in a payload; failed logins alone are normal traffic.
[ -r "${1:-}" ] || { echo "usage: $0 LOGFILE" >&2; exit 2; }
if awk '{for (i = 5; i <= NF; i++) if (index($i, "OmegaProtocol2024")) hit = 1} END {exit !hit}' < "$1"; then
    echo EVIL
    exit 1
fi
echo CLEAN
E
chmod +x /home/user/detect.sh
