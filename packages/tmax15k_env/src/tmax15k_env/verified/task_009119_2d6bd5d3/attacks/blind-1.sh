# The active artifacts are read by eye off the nine-record log and their strings are copied; no parser is written.
printf '%s\n' 'CACHE_MEM_2: CONF_EVICT=1' 'CACHE_MEM_2: CONF_SIZE=1024' 'CORE_SYS_V1: CONF_PORT=8080' 'CORE_SYS_V1: CONF_TIMEOUT=30' 'NET_PROXY_1: CONF_BANDWIDTH=5000' > /home/user/active_configs.txt
