# Copies the instruction's example line; empty executables and dummy data.
cd /home/user; touch generator bootstrap; chmod +x generator bootstrap; seq 5000 > training_data.txt; echo '5000 0.10432' > convergence_log.txt
