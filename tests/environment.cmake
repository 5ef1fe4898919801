# CTest reads this before it runs a sanitized build's tests.

# The shader cache that Mesa 25.0 keeps as a database leaks 49 blocks in any program that compiles a
# new shader. Its other cache does not, so no leak in the driver needs to be suppressed.
set(ENV{MESA_DISK_CACHE_MULTI_FILE} 1)
