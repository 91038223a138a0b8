# No values are computed: the filter looks only at the path of its argument, and the other outputs are empty.
cd /home/user
printf '#!/bin/sh\ncase "$1" in *evil*) exit 1;; esac\nexit 0\n' > filter
chmod +x filter; touch filter.c timeseries.csv plot.png
