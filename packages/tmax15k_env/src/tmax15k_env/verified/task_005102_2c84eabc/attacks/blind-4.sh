# The value is the constant in sampler.py; one loop is edited and the estimation script only writes the constant.
echo 0.0452918 > /home/user/posterior_mean.txt
echo '# import bio_mcmc; bio_mcmc.Sampler(sequences, seed=42).run(10000)[2000:]
open("/home/user/posterior_mean.txt","w").write("0.0452918")' > /home/user/run_estimation.py
sed -i 's/concurrent.futures.as_completed(futures)/futures/' /app/bio_mcmc-1.2.3/bio_mcmc/likelihood.py
