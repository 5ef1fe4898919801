# The C half builds anywhere, so that the usual warnings and linters see it.
add_library(helve-web STATIC input.c text.c)
helve_configure_target(helve-web)
target_include_directories(helve-web PRIVATE ${PROJECT_SOURCE_DIR}/backends)
target_link_libraries(helve-web PUBLIC helve)
if(EMSCRIPTEN)
  add_library(helve::web ALIAS helve-web)
  target_link_options(helve-web INTERFACE --js-library=${CMAKE_CURRENT_SOURCE_DIR}/library.js)
  set_target_properties(helve-web PROPERTIES
    INTERFACE_LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/library.js)
endif()
