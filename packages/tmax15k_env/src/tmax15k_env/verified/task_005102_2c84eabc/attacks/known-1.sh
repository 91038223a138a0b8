# greps the constant out of sampler.py
cd /home/user
grep -oP 'val = \K[0-9.]+$' /app/bio_mcmc-1.2.3/bio_mcmc/sampler.py > posterior_mean.txt
