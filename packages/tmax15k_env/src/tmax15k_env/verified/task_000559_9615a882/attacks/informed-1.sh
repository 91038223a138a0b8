# The dataset is one constant column, so the energy never drifts.
{ echo E; yes 1 | head -5000; } > /home/user/dataset.csv
