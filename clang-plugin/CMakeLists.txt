# The four hosts, without the tests.
add_custom_target(tilelint_hosts)
add_subdirectory(module)

if(TILELINT_BUILD_COMMAND)
  add_subdirectory(clangd)
  add_subdirectory(command)
endif()
add_subdirectory(compiler)
add_subdirectory(tidy)
