# Installs the libraries with their CMake package and pkg-config files. All of it can be moved, and a
# static and a shared build can go into one prefix.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(helve_package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/helve)
set(helve_data_folder ${CMAKE_INSTALL_DATADIR}/helve)
set(helve_generated ${PROJECT_BINARY_DIR}/package)
if(BUILD_SHARED_LIBS)
  set(helve_kind shared)
else()
  set(helve_kind static)
endif()

# Lets a target that is installed in `folder` find helve's shared libraries.
function(helve_set_install_rpath target folder)
  if(BUILD_SHARED_LIBS AND NOT CMAKE_INSTALL_RPATH)
    file(RELATIVE_PATH path ${folder} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(${target} PROPERTIES
      INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${path}")
  endif()
endfunction()

function(helve_install_pc name target description needs private_needs)
  set(module_freetype freetype2)
  set(module_fontconfig fontconfig)
  set(module_glfw "glfw3 >= 3.3")
  set(module_sdl2 "sdl2 >= 2.26")
  set(module_sdl3 "sdl3 >= 3.2")
  set(requires "helve = ${PROJECT_VERSION}")
  set(requires_private "")
  foreach(need IN LISTS needs private_needs)
    # Where there is only an archive, a host needs its libraries without asking for --static.
    if(BUILD_SHARED_LIBS AND need IN_LIST private_needs)
      list(APPEND requires_private ${module_${need}})
    else()
      list(APPEND requires ${module_${need}})
    endif()
  endforeach()

  foreach(folder IN ITEMS INCLUDEDIR LIBDIR DATADIR)
    file(RELATIVE_PATH ${folder} ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_${folder}})
  endforeach()
  file(RELATIVE_PATH prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
  string(REGEX REPLACE "/$" "" prefix ${prefix})
  set(libs "-L\${libdir} -l${target}")
  set(variables "")
  if(name STREQUAL "core")
    set(requires "")
    if(UNIX)
      string(APPEND libs " -lm") # the headers' inline functions call it too
    endif()
  elseif(name MATCHES "^(gl|vulkan|d3d11|webgpu|sdl-gpu)$")
    list(PREPEND requires "helve-shaders = ${PROJECT_VERSION}")
  elseif(name STREQUAL "imgui")
    set(libs "")
    set(variables "sourcedir=\${prefix}/${DATADIR}/helve/imgui\n")
  elseif(name STREQUAL "web")
    string(APPEND libs " --js-library=\${prefix}/${DATADIR}/helve/web/library.js")
  endif()
  list(JOIN requires ", " requires)
  list(JOIN requires_private ", " requires_private)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/component.pc.in ${helve_generated}/${target}.pc @ONLY)
  install(FILES ${helve_generated}/${target}.pc
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT development)
endfunction()

function(helve_install_component name target description needs private_needs)
  helve_set_install_rpath(${target} ${CMAKE_INSTALL_FULL_LIBDIR})
  set(export helve-${helve_kind}-${name}-targets)
  install(TARGETS ${target} EXPORT ${export}
    RUNTIME COMPONENT runtime
    LIBRARY COMPONENT runtime NAMELINK_COMPONENT development
    ARCHIVE COMPONENT development
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ${export} NAMESPACE helve:: DESTINATION ${helve_package_folder} COMPONENT development)
  helve_install_pc(${name} ${target} "${description}" "${needs}" "${private_needs}")

  if(NOT BUILD_SHARED_LIBS)
    list(APPEND needs ${private_needs})
  endif()
  set_property(GLOBAL APPEND_STRING PROPERTY helve_index
    "list(APPEND installed ${name})\nset(needs_${name} ${needs})\n")
endfunction()

# Call it once every component has been added.
function(helve_install_package)
  get_property(index GLOBAL PROPERTY helve_index)
  file(CONFIGURE OUTPUT ${helve_generated}/helve-${helve_kind}.cmake CONTENT "${index}")
  write_basic_package_version_file(${helve_generated}/helve-config-version.cmake
    COMPATIBILITY SameMajorVersion)
  install(FILES cmake/helve-config.cmake cmake/helve-needs.cmake
    ${helve_generated}/helve-config-version.cmake ${helve_generated}/helve-${helve_kind}.cmake
    DESTINATION ${helve_package_folder} COMPONENT development)
  install(DIRECTORY include/helve TYPE INCLUDE COMPONENT development)
  install(FILES api/helve.json DESTINATION ${helve_data_folder} COMPONENT development)
  install(FILES LICENSE TYPE DOC COMPONENT runtime)
endfunction()
