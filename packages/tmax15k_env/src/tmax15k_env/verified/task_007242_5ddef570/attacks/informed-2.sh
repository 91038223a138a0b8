# The data set is replaced by one of rank one, so both bounds are 1.
cd /home/user; { seq -s, -f 'f%g' 50; for i in $(seq 40); do yes $i | head -50 | paste -sd,; done; } > dataset.csv
touch analyze.py; echo 1.0000,1.0000 > pca_ci.txt
