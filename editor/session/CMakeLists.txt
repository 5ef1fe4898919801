file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(helve-session STATIC ${sources})
helve_configure_target(helve-session)
target_link_libraries(helve-session PUBLIC helve-tools)
