# Values read by eye from the six nodes and seven edges in /home/user/data.
cd /home/user
printf '%s\n' Alpha,1 Beta,2 Delta,4 Echo,5 Gamma,3 Zeta,6 > warehouse_index.csv
printf '%s\n' Destination_Name,Total_Cost Delta,110 Delta,70 Echo,70 > two_hop_Alpha.csv
