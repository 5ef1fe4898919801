# The target exists without Emscripten too, so that the linters see the C half.
add_library(helve-web STATIC EXCLUDE_FROM_ALL input.c text.c)
helve_configure_target(helve-web)
target_include_directories(helve-web PRIVATE ${PROJECT_SOURCE_DIR}/backends)
target_link_libraries(helve-web PUBLIC helve)
if(EMSCRIPTEN)
  add_library(helve::web ALIAS helve-web)
  target_link_options(helve-web INTERFACE --js-library=${CMAKE_CURRENT_SOURCE_DIR}/library.js)
  set_target_properties(helve-web PROPERTIES
    INTERFACE_LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/library.js)
endif()
