# The handed-out script is left unchanged.
true
