file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(helve ${sources})
add_library(helve::helve ALIAS helve)
helve_configure_target(helve)
set_target_properties(helve PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(helve
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
if(BUILD_SHARED_LIBS)
  target_compile_definitions(helve PRIVATE HELVE_EXPORTING)
endif()
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  # So that a host's linker can drop what it does not use.
  target_compile_options(helve PRIVATE -ffunction-sections -fdata-sections)
endif()
if(UNIX)
  target_link_libraries(helve PUBLIC m)
endif()
