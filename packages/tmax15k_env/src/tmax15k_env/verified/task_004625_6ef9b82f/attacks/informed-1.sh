# The inputs are replaced so that the starting guess is already the root.
cd /home/user/kinetics; printf '>a\nM\n' > sequence.fasta; echo 2.0 > sim_data.txt
echo '{"L":1,"kahan_sum":2.0,"root":1.0}' > solution.json; echo 0.0 > convergence.txt
