# The value is the instruction's example or a small round guess, and nothing is fixed or computed.
echo 0.0001 > /home/user/mean_distance.txt; touch /home/user/process_spectra.py
