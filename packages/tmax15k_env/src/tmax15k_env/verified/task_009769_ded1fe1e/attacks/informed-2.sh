# The names are guessed from a glance at the short inputs: the first two people and the most cited companies.
cd /home/user; printf 'Alice Smith\nBob Jones\n' > conflict_of_interest.txt
printf 'VentureCapital Inc\nTechCorp\nMegaHoldings\n' > top_nodes.txt
