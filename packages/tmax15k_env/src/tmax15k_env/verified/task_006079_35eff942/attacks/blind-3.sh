# Alpha was worked out by hand from one reference row. N is the lower bound in the instruction and M is at the stability bound; no simulation or mesh search is run.
cd /home/user; g++ heat_sim.cpp -o heat_sim; echo 0.04,10,5 > solution.txt
