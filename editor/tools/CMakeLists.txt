file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(helve-tools STATIC ${sources})
helve_configure_target(helve-tools)
target_link_libraries(helve-tools PUBLIC helve-workspace)
