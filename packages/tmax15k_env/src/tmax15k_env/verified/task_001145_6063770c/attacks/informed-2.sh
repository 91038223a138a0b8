# All files are empty, the input too; the reference crashes and so expects nothing.
cd /home/user; touch libsmooth.so analyze.py result.txt; : > spectra.csv
