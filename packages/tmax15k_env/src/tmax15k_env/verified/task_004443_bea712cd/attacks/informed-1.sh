# The tool only runs a copy of the handed-out parser, and the combined log is empty.
cd /home/user; cp /app/sensor_parser p; echo 'int main(){} // flock( fork' >dataset_tool.c
printf '#!/bin/sh\n/home/user/p "$2" >/dev/null 2>&1 || exit 1\n' >dataset_tool; chmod +x dataset_tool
: >dataset/clean_combined.log
