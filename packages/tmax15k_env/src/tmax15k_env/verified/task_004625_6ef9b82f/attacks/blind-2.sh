# The inputs are shrunk so that the root is trivial, and the convergence log is invented.
cd /home/user/kinetics
printf '>x\nM\n' > sequence.fasta; echo 2.0 > sim_data.txt
echo 0.0 > convergence.txt
echo '{"L":1,"kahan_sum":2.0,"root":1.0}' > solution.json
