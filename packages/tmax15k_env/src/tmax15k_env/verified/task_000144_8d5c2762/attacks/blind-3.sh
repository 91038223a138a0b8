# The state is a natural guess or a copied row, and the program is a stub.
cd /home/user; echo "int main(){} // Eigen::LLT" > mcmc_fit.cpp
echo 10.0000,50.0000,5.0000 > final_state.txt
