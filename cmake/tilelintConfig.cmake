include("${CMAKE_CURRENT_LIST_DIR}/tilelintTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/TilelintEnable.cmake")
