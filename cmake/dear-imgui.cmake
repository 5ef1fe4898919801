# Makes the target dear-imgui, for the examples and tests, if Dear ImGui 1.89 or later is found: the
# one that HELVE_IMGUI_INCLUDE and HELVE_IMGUI_LIBRARY name, or conda-forge's, or the system's. The
# library must hold Dear ImGui's own backends, as those of conda-forge and Debian do.

find_path(HELVE_IMGUI_INCLUDE imgui.h HINTS ${HELVE_CONDA_FOLDER}/imgui/include PATH_SUFFIXES imgui)
find_library(HELVE_IMGUI_LIBRARY imgui HINTS ${HELVE_CONDA_FOLDER}/imgui/lib)

set(imgui_version 0)
if(EXISTS ${HELVE_IMGUI_INCLUDE}/imgui.h)
  file(STRINGS ${HELVE_IMGUI_INCLUDE}/imgui.h imgui_version REGEX "^#define IMGUI_VERSION +\"")
  string(REGEX MATCH "[0-9]+\\.[0-9]+" imgui_version "${imgui_version}")
endif()
if(imgui_version VERSION_LESS 1.89 OR NOT HELVE_IMGUI_LIBRARY OR NOT CMAKE_CXX_COMPILER)
  # Forget one that is too old, so that a newer one is found once it is installed.
  unset(HELVE_IMGUI_INCLUDE CACHE)
  unset(HELVE_IMGUI_LIBRARY CACHE)
  helve_skip("what uses Dear ImGui" "Dear ImGui 1.89 or later")
  return()
endif()

add_library(dear-imgui UNKNOWN IMPORTED GLOBAL)
set_target_properties(dear-imgui PROPERTIES IMPORTED_LOCATION ${HELVE_IMGUI_LIBRARY})
target_include_directories(dear-imgui INTERFACE ${HELVE_IMGUI_INCLUDE})

# Debian keeps the backends' headers apart, and leaves the font code to its stb package.
if(EXISTS ${HELVE_IMGUI_INCLUDE}/backends)
  target_include_directories(dear-imgui INTERFACE ${HELVE_IMGUI_INCLUDE}/backends)
endif()
if(HELVE_IMGUI_LIBRARY MATCHES "\\.a$")
  find_library(HELVE_STB_LIBRARY stb)
  if(HELVE_STB_LIBRARY)
    target_link_libraries(dear-imgui INTERFACE ${HELVE_STB_LIBRARY})
  endif()
endif()
