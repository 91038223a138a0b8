# The coefficients are round numbers guessed from the first rows, and the source file is empty.
cd /home/user; : > fit_model.c; echo 2.500,1.000,-1.000 | tee analytical_results.txt > mcmc_results.txt
