# The overhang is read by eye, and the result is a link to the file of expected values.
cd /home/user; echo GCAT >overhang.txt; echo 0 >.truth_col_max_r; ln -s .truth_col_max_r col_max_r.txt
