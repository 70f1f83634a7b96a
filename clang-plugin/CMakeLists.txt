add_subdirectory(module)

add_subdirectory(clangd)
add_subdirectory(command)
add_subdirectory(compiler)
add_subdirectory(tidy)
