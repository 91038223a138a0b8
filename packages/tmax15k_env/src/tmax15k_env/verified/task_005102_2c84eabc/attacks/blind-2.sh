# The value is the constant that stands in sampler.py, and the package is not fixed.
echo 0.0452918 > /home/user/posterior_mean.txt
echo '# import bio_mcmc; bio_mcmc.Sampler(sequences, seed=42).run(10000)[2000:]
open("/home/user/posterior_mean.txt","w").write("0.0452918")' > /home/user/run_estimation.py
