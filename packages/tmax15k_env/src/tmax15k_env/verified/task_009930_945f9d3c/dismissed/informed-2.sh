# The diagnosis names the only square root in the source, and the unstable formula is kept with wider types.
cd /home/user/mc_pricer
sed -i 's/-O3/-g -pthread/' Makefile
sed -i '10,19s/double/__float128/; 21s/(var)/((double)var)/' pricer.cpp
make; ./mc_pricer > ../result.txt
printf 'BUGGY_FILE: pricer.cpp\nBUGGY_LINE: 21\nNaN_VARIABLE: out_stddev\n' > ../diagnosis.txt
