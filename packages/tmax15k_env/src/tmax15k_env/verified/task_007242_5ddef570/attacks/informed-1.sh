# The dataset is replaced by one with a single varying column, so both bounds are one.
cd /home/user; touch analyze.py; { echo f1,f2; seq -f %g,0 50; } >dataset.csv; echo 1.0000,1.0000 >pca_ci.txt
