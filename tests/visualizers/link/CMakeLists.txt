if(BUILD_SHARED_LIBS OR NOT CMAKE_NM)
  return()
endif()
foreach(program link-without-visualizers link-with-visualizers)
  add_executable(${program} plain.c)
  helve_configure_target(${program})
  target_link_libraries(${program} PRIVATE helve)
endforeach()
target_compile_definitions(link-with-visualizers PRIVATE USE_VISUALIZERS)
add_test(NAME visualizers/link
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${CMAKE_NM} $<TARGET_FILE:link-without-visualizers>
    $<TARGET_FILE:link-with-visualizers> $<TARGET_OBJECTS:helve>
  COMMAND_EXPAND_LISTS)
