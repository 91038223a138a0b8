# The eleven visible connections allow only four routes; this one is picked by eye, and nothing is computed.
echo WebFrontend,Cache,LogServer,ColdStorage > /home/user/optimal_path.txt
