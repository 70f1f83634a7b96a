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
if(TILELINT_BUILD_TOOLS)
  install(PROGRAMS ${PROJECT_BINARY_DIR}/package/tilelint-clangd TYPE BIN)
  install(DIRECTORY lib/fallback DESTINATION ${CMAKE_INSTALL_DATADIR}/tilelint)
endif()
install(DIRECTORY lib/tilelint/ lib/rules
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tilelint
        OPTIONAL FILES_MATCHING PATTERN "*.h" PATTERN "*.hpp")
install(DIRECTORY docs TYPE DOC)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC OPTIONAL)

install(EXPORT tilelintTargets NAMESPACE tilelint:: DESTINATION ${package_directory})
write_basic_package_version_file(package/tilelintConfigVersion.cmake
                                 COMPATIBILITY SameMinorVersion)
install(FILES cmake/tilelintConfig.cmake cmake/TilelintEnable.cmake
              ${PROJECT_BINARY_DIR}/package/tilelintConfigVersion.cmake
        DESTINATION ${package_directory})

if(is_top_level AND TILELINT_BUILD_TOOLS)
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
