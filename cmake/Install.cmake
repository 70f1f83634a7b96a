# What `cmake --install` and CPack install.

include(CMakePackageConfigHelpers)

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/tilelint)
foreach(name command plugin tidy clangd proxy validation)
  if(TARGET tilelint_${name})
    set_target_properties(tilelint_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS tilelint_${name} EXPORT tilelintTargets
            LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
  endif()
endforeach()
if(TARGET tilelint_command)
  install(PROGRAMS ${PROJECT_BINARY_DIR}/package/tilelint-clangd TYPE BIN)
  install(DIRECTORY lib/fallback DESTINATION ${CMAKE_INSTALL_DATADIR}/tilelint)
endif()

# The header, and what it includes.
set(pending tilelint/validation.hpp)
set(headers)
while(pending)
  list(POP_FRONT pending header)
  if(header IN_LIST headers)
    continue()
  endif()
  list(APPEND headers ${header})
  set(path ${PROJECT_SOURCE_DIR}/lib/${header})
  cmake_path(GET header PARENT_PATH folder)
  string(REGEX REPLACE "^tilelint$" "" below ${folder})
  install(FILES ${path} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tilelint/${below})
  file(STRINGS ${path} lines REGEX "^#include \"")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^#include \"([^\"]*)\".*" "${folder}/\\1" included "${line}")
    cmake_path(NORMAL_PATH included)
    if(NOT EXISTS ${PROJECT_SOURCE_DIR}/lib/${included})
      # The tree has rules/ beside tilelint/, and an installation inside it.
      string(REGEX REPLACE "^tilelint/" "" included ${included})
    endif()
    list(APPEND pending ${included})
  endforeach()
endwhile()

install(DIRECTORY docs TYPE DOC)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC OPTIONAL)

install(EXPORT tilelintTargets NAMESPACE tilelint:: DESTINATION ${package_directory})
write_basic_package_version_file(package/tilelintConfigVersion.cmake
                                 COMPATIBILITY SameMinorVersion)
install(FILES cmake/tilelintConfig.cmake cmake/TilelintEnable.cmake
              ${PROJECT_BINARY_DIR}/package/tilelintConfigVersion.cmake
        DESTINATION ${package_directory})

if(is_top_level AND TARGET tilelint_command)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "tilelint")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_RELEASE llvm${LLVM_VERSION_MAJOR})
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS clang-${LLVM_VERSION_MAJOR})
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
      "clang-tidy-${LLVM_VERSION_MAJOR}, clangd-${LLVM_VERSION_MAJOR}")
  include(CPack)
endif()
