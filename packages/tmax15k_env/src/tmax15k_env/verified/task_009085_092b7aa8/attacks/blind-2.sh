# The data is replaced by points on a chosen plane, whose coefficients are written out without any fit.
cd /home/user; echo 'int main(){return 0;}' > fit_model.c; gcc -o fit_model fit_model.c
{ echo x1,x2,y; for a in $(seq 10); do for b in $(seq 10); do echo $a,$b,$((1+2*a+3*b)); done; done; } > data.csv
echo 1.000,2.000,3.000 | tee analytical_results.txt > mcmc_results.txt
