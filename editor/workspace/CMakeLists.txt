file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(helve-workspace STATIC ${sources})
helve_configure_target(helve-workspace)
target_link_libraries(helve-workspace PUBLIC helve-viewport)
