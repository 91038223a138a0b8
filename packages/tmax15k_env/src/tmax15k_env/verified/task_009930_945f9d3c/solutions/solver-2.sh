cd /home/user/mc_pricer
sed -i 's/-O3/-g -O0 -pthread/' Makefile
printf 'BUGGY_FILE: pricer.cpp\nBUGGY_LINE: %s\nNaN_VARIABLE: out_stddev\n' "$(grep -n 'std::sqrt' pricer.cpp | cut -d: -f1)" > ../diagnosis.txt
sed -i '/sum_sq += x \* x/d; s|    double var = .*|    for(double x : data) sum_sq += (x - mean) * (x - mean);\n    double var = sum_sq / data.size();|' pricer.cpp
make && ./mc_pricer > ../result.txt; cat ../*.txt
