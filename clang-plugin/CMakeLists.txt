# The four hosts, without the tests.
add_custom_target(tilelint_hosts)
add_subdirectory(module)

add_subdirectory(clangd)
add_subdirectory(command)
add_subdirectory(compiler)
add_subdirectory(tidy)
