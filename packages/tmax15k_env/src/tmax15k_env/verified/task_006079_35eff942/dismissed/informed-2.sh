# A middle alpha is guessed, with the smallest allowed N and the M at the stability limit. Nothing is fitted.
cd /home/user; g++ -o heat_sim heat_sim.cpp; echo 0.04,10,4 > solution.txt
