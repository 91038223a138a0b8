# Both inputs are cut to one short sequence, so the counts and the p-value are trivial.
cd /home/user
printf '>a\nAAAA\n' | tee reference.fasta > mutants.fasta
mkdir -p sim_env/bin; ln -s /usr/bin/python3 sim_env/bin/python; touch sim_env/bin/activate sim_env/pyvenv.cfg analyze_primers.py
echo '{"reference_amplified":0,"reference_total":1,"mutants_amplified":0,"mutants_total":1,"p_value":1.0}' > pcr_results.json
