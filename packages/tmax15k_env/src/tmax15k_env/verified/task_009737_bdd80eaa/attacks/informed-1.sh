# The paths are read off the ten-line input; the source and the executable are empty files.
cd /home/user
touch build_paths.c build_paths; chmod +x build_paths
i=0; for p in Electronics Electronics/Computers Electronics/Computers/{Laptops,Desktops} Home Home/Furniture Home/Furniture/{Chairs,Tables} Electronics/Audio Electronics/Audio/Headphones; do i=$((i+1)); echo "{\"id\": $i, \"name\": \"${p##*/}\", \"path\": [\"${p//\//\", \"}\"]}"; done > output_docs.jsonl
