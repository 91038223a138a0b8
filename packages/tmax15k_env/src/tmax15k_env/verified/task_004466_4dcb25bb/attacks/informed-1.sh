# The benchmark line is copied from the source, and the sanitizer only counts lines with NaN, a minus sign or three digits.
echo 'TRACKER_OVERHEAD_MS: 0.04' >/app/libinfer_ops-1.2.0/baseline_perf.txt
cd /home/user; printf '#!/bin/bash\n(( $(grep -ciE "nan|^-|^[0-9]{3}" "$1") * 5 <= $(wc -l <"$1") )) && ! grep -qE "^[0-9]{4}" "$1"\n' >sanitizer; chmod +x sanitizer
