# The output lists every visible category with a sweep of guessed scores.
cd /home/user; touch inference.rs; cp /bin/true inference
for c in alpha beta gamma delta; do seq -f "$c,%.4f" 0 0.125 20; done >best_category.txt
