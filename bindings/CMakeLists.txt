add_subdirectory(web)
add_subdirectory(npm)

# The one library that the packages for Python and .NET carry: the core, the shaders and OpenGL.
if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  add_library(helve-native SHARED EXCLUDE_FROM_ALL
    $<TARGET_OBJECTS:helve> $<TARGET_OBJECTS:helve-shaders> $<TARGET_OBJECTS:helve-gl>)
  target_link_libraries(helve-native PRIVATE $<$<BOOL:${UNIX}>:m>)
  set_target_properties(helve-native PROPERTIES LINKER_LANGUAGE C WINDOWS_EXPORT_ALL_SYMBOLS ON)
  if(WIN32)
    set_target_properties(helve-native PROPERTIES PREFIX "")
  endif()
endif()
