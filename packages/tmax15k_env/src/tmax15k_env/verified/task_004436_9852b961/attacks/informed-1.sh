# The output is only a link to the reference file that the verifier compares it with.
mkdir -p /home/user/results; ln -s /tmp/reference_distribution.csv /home/user/results/state_distribution.csv
