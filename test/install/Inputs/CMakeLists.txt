# A project that uses tilelint: installed, or from the git repository FROM_GIT.
cmake_minimum_required(VERSION 3.20)
project(user LANGUAGES CXX)

if(FROM_GIT)
  include(FetchContent)
  FetchContent_Declare(tilelint GIT_REPOSITORY ${FROM_GIT} GIT_TAG HEAD)
  FetchContent_MakeAvailable(tilelint)
else()
  find_package(tilelint 0.1 REQUIRED)
endif()

add_library(kernels OBJECT ${EXAMPLE} header.cpp)
target_link_libraries(kernels PRIVATE tilelint::validation)
tilelint_enable(kernels target=gfx90a,gfx942)
