add_subdirectory(web)
add_subdirectory(npm)

# The one library that the packages for Python and .NET carry: the core, the shaders and OpenGL.
if(NOT BUILD_SHARED_LIBS AND NOT EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL AND CMAKE_VERSION VERSION_GREATER_EQUAL 3.24)
  add_library(helve-native SHARED EXCLUDE_FROM_ALL $<TARGET_OBJECTS:helve>)
  target_link_libraries(helve-native PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,helve-gl,helve-shaders>")
  set_target_properties(helve-native PROPERTIES LINK_LIBRARY_OVERRIDE_helve-shaders WHOLE_ARCHIVE)
  set_target_properties(helve-native PROPERTIES LINKER_LANGUAGE C WINDOWS_EXPORT_ALL_SYMBOLS ON)
  if(WIN32)
    set_target_properties(helve-native PROPERTIES PREFIX "")
  endif()
endif()
